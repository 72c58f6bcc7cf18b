package dev.coax.servers;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A new repository in Gitea, and what Gitea's own API says is in it. */
record GiteaRepository(Web gitea, String name) {
    static GiteaRepository create() {
        GiteaRepository repository =
                new GiteaRepository(Servers.gitea(), UUID.randomUUID().toString());
        repository.gitea.send("POST", "/api/v1/user/repos", Map.of("name", repository.name, "private", true));
        return repository;
    }

    String pageAt(URI server) {
        return server + "/coax/" + name;
    }

    void delete(String path) {
        gitea.send("DELETE", api(path), null);
    }

    List<String> labels() {
        return describe("/labels?", label -> texts(label, "/name", "/color", "/description"));
    }

    List<String> milestones() {
        return describe(
                "/milestones?state=all",
                milestone -> texts(milestone, "/title", "/state", "/description", "/due_on")
                        .replaceFirst("T[\\d:]+(Z|[+-][\\d:]+)$", ""));
    }

    List<String> issues() {
        return describe("/issues?state=all", issue -> {
            List<String> labels = issue.get("labels")
                    .valueStream()
                    .map(label -> texts(label, "/name"))
                    .sorted()
                    .toList();
            return texts(issue, "/title", "/state", "/milestone/title") + "|" + labels + "|" + texts(issue, "/body");
        });
    }

    /** Each comes after the title of its issue. */
    List<String> comments() {
        Map<String, String> titles = new HashMap<>();
        all("/issues?state=all").forEach(issue -> titles.put(texts(issue, "/html_url"), texts(issue, "/title")));
        return describe(
                "/issues/comments?",
                comment -> titles.get(texts(comment, "/issue_url")) + "|" + texts(comment, "/body"));
    }

    List<JsonNode> all(String list) {
        return IntStream.iterate(1, page -> page + 1)
                .mapToObj(page -> gitea.get(api(list + "&limit=50&page=" + page)))
                .takeWhile(page -> !page.isEmpty())
                .map(page -> page.valueStream().toList())
                .flatMap(List::stream)
                .toList();
    }

    private List<String> describe(String list, Function<JsonNode, String> description) {
        return all(list).stream().map(description).toList();
    }

    private String api(String path) {
        return "/api/v1/repos/coax/" + name + path;
    }

    private static String texts(JsonNode record, String... pointers) {
        return Stream.of(pointers).map(at -> record.at(at).stringValue("-")).collect(Collectors.joining("|"));
    }
}
