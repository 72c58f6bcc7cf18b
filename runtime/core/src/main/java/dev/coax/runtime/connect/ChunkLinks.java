package dev.coax.runtime.connect;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Linking;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the converter of one record sees of its chunk. */
final class ChunkLinks implements Linking.Postponing {
    /** Stops a converter from building on a record that has failed. It is never shown. */
    private static final String ECHO = "links to a record that has problems of its own";

    private final Chunk chunk;
    private final Pulled holder;
    private final boolean postponing;

    ChunkLinks(Chunk chunk, Pulled holder, boolean postponing) {
        this.chunk = chunk;
        this.holder = holder;
        this.postponing = postponing;
    }

    /** A converter's problems, without those at links to records that have failed. */
    static List<Problem> withoutEchoes(List<Problem> problems) {
        Set<String> echoes = problems.stream()
                .filter(problem -> problem.reason().equals(ECHO))
                .map(Problem::path)
                .collect(Collectors.toSet());
        return problems.stream()
                .filter(problem -> !echoes.contains(problem.path()))
                .toList();
    }

    @Override
    public boolean postpones(Class<?> type, String id) {
        Pulled target = postponing ? chunk.shelf(type).find(id) : null;
        return target != null && target.isPending();
    }

    @Override
    public <T> @Nullable T resolve(Class<T> type, String id) {
        Pulled target = chunk.shelf(type).find(id);
        if (target != null && target.failed) {
            throw echo();
        }
        return target == null ? null : type.cast(target.object);
    }

    @Override
    public <T> List<T> elements(Class<?> owner, String ownerId, String property, Class<T> element) {
        List<Pulled> targets = holder.targetsOf(property);
        if (targets.stream().anyMatch(target -> target.failed || target.isMissing())) {
            throw echo();
        }
        return targets.stream().anyMatch(Pulled::isPending)
                ? List.of()
                : targets.stream().map(target -> element.cast(target.object())).toList();
    }

    @Override
    public <T> @Nullable String idOf(Class<T> type, T value) {
        throw new UnsupportedOperationException("a pull does not turn objects into ids");
    }

    private static CoercionException echo() {
        return new CoercionException(List.of(new Problem("", null, ECHO)));
    }
}
