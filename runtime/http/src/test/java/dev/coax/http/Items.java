package dev.coax.http;

import dev.coax.Identifier;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.Problem;
import dev.coax.runtime.ReadRepository;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The message that most tests use, and ways to tell what happened to some. */
final class Items {
    record Item(@Identifier @Nullable String id, @Nullable String name) {}

    private Items() {}

    static Resource<Item> of(Api api) {
        return api.resource("/items", Item.class);
    }

    static List<Item> named(String... names) {
        return Stream.of(names).map(name -> new Item(null, name)).toList();
    }

    static List<Integer> range(int first, int last) {
        return IntStream.rangeClosed(first, last).boxed().toList();
    }

    static String array(List<?> ids) {
        return ids.stream().map(id -> "{'id':" + id + '}').collect(Collectors.joining(",", "[", "]"));
    }

    static <T> List<T> all(ReadRepository<T> repository) {
        try (Stream<T> all = repository.pull()) {
            return all.toList();
        }
    }

    static List<Integer> ids(List<Item> items) {
        return items.stream().map(item -> Integer.valueOf(item.id())).toList();
    }

    /** Creates the values, with the keys k0, k1 and so on. */
    static <T> List<String> push(WriteResource<T> resource, List<T> values) {
        return told(resource.pushEach(
                values, range(0, values.size() - 1).stream().map(i -> "k" + i).toList()));
    }

    static List<String> told(List<Outcome> outcomes) {
        return outcomes.stream()
                .map(outcome -> switch (outcome) {
                    case Outcome.Done(String id, List<Problem> lost) ->
                        "done " + id + (lost.isEmpty() ? "" : " " + lost);
                    case Outcome.Refused(List<Problem> problems) -> "refused " + problems;
                    case Outcome.InDoubt(String reason) -> "in doubt: " + reason;
                    case Outcome.Stopped(RuntimeException cause) -> "stopped: " + cause.getMessage();
                })
                .toList();
    }
}
