package dev.coax.migrate.engine;

import dev.coax.runtime.Problem;
import dev.coax.runtime.base.Printable;
import dev.coax.runtime.connect.Filled;
import dev.coax.runtime.convert.Counterparts;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps sensitive values out of the problems of a write, since the target may not know what the source marks. */
final class Secrets {
    static final String HIDDEN = "(hidden)";

    private static final int DEEPEST = 8;

    private static final ClassValue<Boolean> MARKS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> message) {
            return Counterparts.marksSecrets(message);
        }
    };

    private Secrets() {}

    /** A message's own id, as a finding may give it. */
    static String idOf(Object message, @Nullable String id) {
        return Counterparts.hasSecretId(message.getClass()) ? HIDDEN : String.valueOf(id);
    }

    private static boolean areIn(Item item) {
        return isMarkedBySource(item) || item.kind.filled.stream().anyMatch(Filled::isSensitive);
    }

    /** The problems of the conversion for the target, which knows only its own marks and those of the ontology. */
    static List<Problem> ofConversion(Item item, List<Problem> problems) {
        if (!isMarkedBySource(item)) {
            return problems;
        }
        return problems.stream()
                .map(problem -> new Problem(problem.path(), null, reasonOf(problem)))
                .toList();
    }

    /** What the target said of the item's message, without the values that it may have quoted. */
    static List<Problem> ofTarget(Item item, List<Problem> problems) {
        if (!areIn(item)) {
            return problems;
        }
        Set<String> texts = new HashSet<>();
        for (Filled property : item.kind.filled) {
            if (property.isSensitive() || isMarkedBySource(item)) {
                gather(Fingerprint.valueOf(property, item.message()), texts, 0);
            }
        }
        return problems.stream()
                .map(problem -> new Problem(problem.path(), null, without(texts, reasonOf(problem))))
                .toList();
    }

    // An exception may quote a value in any form.
    private static String reasonOf(Problem problem) {
        Throwable cause = problem.cause();
        return cause == null
                ? problem.reason()
                : "Refused with " + cause.getClass().getSimpleName();
    }

    // Which of the target's properties such a value ends up in is not known.
    private static boolean isMarkedBySource(Item item) {
        return item.root().kind instanceof RecordKind root && root.reader != null && MARKS.get(root.reader.message());
    }

    private static void gather(@Nullable Object value, Set<String> texts, int depth) {
        if (value == null || depth > DEEPEST) {
            return;
        }
        Collection<?> parts = switch (value) {
            case Optional<?> optional -> optional.stream().toList();
            case Collection<?> elements -> elements;
            case Map<?, ?> map -> map.values();
            default -> Printable.is(value) || Structures.isText(value) ? null : Structures.partsOf(value);
        };
        if (parts != null) {
            parts.forEach(part -> gather(part, texts, depth + 1));
        } else if (!value.toString().isBlank()) {
            texts.add(value.toString());
        }
    }

    private static String without(Set<String> texts, String reason) {
        String rest = reason;
        for (String text : texts.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList()) {
            rest = rest.replaceAll("(?<!\\w)" + Pattern.quote(text) + "(?!\\w)", "...");
        }
        return rest;
    }
}
