package dev.coax.files;

import dev.coax.runtime.Ids;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a repository tells a message's id, and gives one to a new message: by the user's functions, or by reflection. */
final class MessageIds<T> {
    private final Class<T> type;
    private final @Nullable Function<? super T, @Nullable String> idOf;
    private final @Nullable BiFunction<String, T, T> withId;

    MessageIds(Class<T> type) {
        this(type, null, null);
    }

    private MessageIds(
            Class<T> type,
            @Nullable Function<? super T, @Nullable String> idOf,
            @Nullable BiFunction<String, T, T> withId) {
        this.type = type;
        this.idOf = idOf;
        this.withId = withId;
    }

    MessageIds<T> keyedBy(Function<? super T, @Nullable String> function) {
        return new MessageIds<>(type, Objects.requireNonNull(function), withId);
    }

    MessageIds<T> generating(BiFunction<String, T, T> function) {
        return new MessageIds<>(type, idOf, Objects.requireNonNull(function));
    }

    boolean areKnown() {
        return idOf != null || obstacle() == null;
    }

    boolean areSensitive() {
        return IdPart.of(type).stream().anyMatch(IdPart::isSensitive);
    }

    void require() {
        if (!areKnown()) {
            throw new UnsupportedOperationException("Cannot tell the id of " + type.getSimpleName() + ": " + obstacle()
                    + ". Give the repository a function with keyedBy");
        }
    }

    private @Nullable String obstacle() {
        List<IdPart> parts = IdPart.of(type);
        return parts.isEmpty()
                ? "it has no @Identifier"
                : parts.stream()
                        .map(IdPart::obstacle)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }

    @Nullable
    String of(T message) {
        if (idOf != null) {
            return idOf.apply(message);
        }
        List<IdPart> parts = IdPart.of(type);
        @Nullable String[] texts = new String[parts.size()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = parts.get(i).text(message);
        }
        return Ids.join(texts);
    }

    /** The message with an id, made from a number that is not in use. */
    T withNew(String number, T message) {
        if (withId != null) {
            return withId.apply(number, message);
        }
        if (obstacle() != null || IdPart.of(type).size() > 1) {
            throw IdPart.cannotGive();
        }
        return type.cast(IdPart.of(type).getFirst().give(number, message));
    }
}
