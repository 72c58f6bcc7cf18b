package dev.coax.infer;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says which values at one place merge into one addend. It gives each record and each array a label, and those with
 * equal labels merge. Scalars merge by their kind.
 *
 * <p>A label must depend on the arguments alone. It is asked for on several threads. To run on a cluster, an
 * equivalence must be {@link java.io.Serializable}, as those here are.
 */
public interface Equivalence {
    /** All records merge, and so do all arrays. */
    Equivalence KIND = of("kind", Set.of(), (_, _) -> "");

    /** Records merge if they have the same keys, which shows which keys occur together. */
    Equivalence LABEL = of("label", Set.of(), (keys, _) -> join(keys.stream()));

    /** Records merge if they have the same strings at these keys, such as {@code type}. Summaries hold those strings. */
    static Equivalence byTags(Set<String> keys) {
        return of(
                "tags " + join(keys.stream().sorted()),
                Set.copyOf(keys),
                (_, tags) -> join(new TreeMap<>(tags)
                        .entrySet().stream().flatMap(tag -> Stream.of(tag.getKey(), tag.getValue()))));
    }

    /** What summaries call this equivalence. Only those of the same name merge. */
    String name();

    /**
     * The label of a record.
     *
     * @param keys its keys, sorted
     * @param tags its strings at any of the {@link #tagKeys}
     */
    String ofRecord(List<String> keys, Map<String, String> tags);

    /** The label of an array. Unless this is overridden, all arrays merge. */
    default String ofArray(long length) {
        return "";
    }

    /** The keys whose strings {@link #ofRecord} needs. */
    default Set<String> tagKeys() {
        return Set.of();
    }

    private static Equivalence of(
            String name, Set<String> tagKeys, BiFunction<List<String>, Map<String, String>, String> label) {
        return new StandardEquivalence(name, tagKeys, label);
    }

    private static String join(Stream<String> texts) {
        return texts.map(text -> TypePath.field("", text)).collect(Collectors.joining());
    }
}
