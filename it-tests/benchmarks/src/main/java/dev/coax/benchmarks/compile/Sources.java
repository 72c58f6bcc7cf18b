package dev.coax.benchmarks.compile;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.coax.benchmarks.compile.Model.Choice;
import dev.coax.benchmarks.compile.Model.Function;
import dev.coax.benchmarks.compile.Model.Mapper;
import dev.coax.benchmarks.compile.Model.Pair;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Spells a model as a user of one tool would. Only the annotations differ between tools. */
final class Sources {
    private static final Pattern QUALIFIED =
            Pattern.compile("\\b((?:java|app|dev|org)(?:\\.[a-z0-9]+)+)\\.([A-Z]\\w*)");

    private final Tool tool;
    private final Map<String, String> files = new TreeMap<>();

    private record Member(String type, String name) {}

    private Sources(Tool tool) {
        this.tool = tool;
    }

    /** The text of each file, by its path. */
    static Map<String, String> of(Model model, Tool tool) {
        Sources sources = new Sources(tool);
        model.choices().forEach(sources::enums);
        model.functions().stream().collect(groupingBy(Function::owner)).forEach(sources::functions);
        model.pairs().forEach(sources::types);
        model.mappers().forEach(sources::mapper);
        return sources.files;
    }

    private void enums(Choice choice) {
        for (String name : List.of(choice.from(), choice.to())) {
            add(name, "public enum " + name + " { " + String.join(", ", Choice.CONSTANTS) + " }\n");
        }
    }

    private void functions(String owner, List<Function> functions) {
        StringBuilder text = new StringBuilder("public final class " + owner + " {\n");
        for (Function function : functions) {
            add(function.to(), "public record " + function.to() + "(String digits) {}\n");
            text.append("""
                        %1$spublic static %2$s to%3$s(String text) {
                            return new %2$s(text.strip());
                        }
                    """.formatted(tool.onFunction, function.to(), Model.simple(function.to())));
        }
        add(owner, text + "}\n");
    }

    private void types(Pair pair) {
        type(
                pair.message(),
                pair.messageIsBean(),
                pair.properties().stream()
                        .map(p -> new Member(p.conversion().from(), p.source()))
                        .toList());
        type(
                pair.domain(),
                pair.domainIsBean(),
                pair.properties().stream()
                        .map(p -> new Member(p.conversion().to(), p.target()))
                        .toList());
    }

    private void type(String name, boolean isBean, List<Member> members) {
        if (!isBean) {
            String components =
                    members.stream().map(m -> m.type() + " " + m.name()).collect(joining(", "));
            add(name, "public record " + name + "(" + components + ") {}\n");
            return;
        }
        StringBuilder text = new StringBuilder("public class " + name + " {\n");
        members.forEach(m -> text.append("    private " + m.type() + " " + m.name() + ";\n"));
        for (Member m : members) {
            String capital =
                    Character.toUpperCase(m.name().charAt(0)) + m.name().substring(1);
            text.append("""

                        public %1$s %4$s%3$s() { return %2$s; }
                        public void set%3$s(%1$s %2$s) { this.%2$s = %2$s; }
                    """.formatted(m.type(), m.name(), capital, m.type().equals("boolean") ? "is" : "get"));
        }
        add(name, text + "}\n");
    }

    private void mapper(Mapper mapper) {
        String uses = mapper.uses().stream().map(name -> name + ".class").collect(joining(", "));
        StringBuilder text = new StringBuilder(
                tool.onMapper + "(uses = {" + uses + "})\npublic interface " + mapper.name() + " {\n");
        for (Pair pair : mapper.pairs()) {
            pair.properties().stream()
                    .filter(property -> !property.source().equals(property.target()))
                    .forEach(property -> text.append("    " + tool.rename(property) + "\n"));
            text.append("    " + pair.domain() + " " + pair.method() + "(" + pair.message() + " message);\n");
        }
        add(mapper.name(), text + "}\n");
    }

    // The body has qualified names, which become imports.
    private void add(String name, String body) {
        String own = name.substring(0, name.lastIndexOf('.'));
        Set<String> imports = new TreeSet<>();
        String shortened = QUALIFIED.matcher(body).replaceAll(match -> {
            if (!List.of(own, "java.lang").contains(match.group(1))) {
                imports.add("import " + match.group() + ";\n");
            }
            return match.group(2);
        });
        files.put(
                name.replace('.', '/') + ".java",
                "package " + own + ";\n\n" + String.join("", imports) + "\n" + shortened);
    }
}
