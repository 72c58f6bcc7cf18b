package dev.coax.runtime.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Links;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinkingTest {
    /** Knows only the id "1", of "one", and throws for "boom". */
    private static final Links LINKS = new Links() {
        @Override
        public <T> T resolve(Class<T> type, String id) {
            if (id.equals("boom")) {
                throw new IllegalStateException("offline");
            }
            return id.equals("1") ? type.cast("one") : null;
        }

        @Override
        public <T> String idOf(Class<T> type, T value) {
            return value.equals("one") ? "1" : null;
        }
    };

    private final Problems problems = new Problems();

    @Test
    void passesNullThrough() {
        assertThat(Linking.resolveAll(LINKS, String.class, Arrays.asList("1", null), problems, "ids"))
                .containsExactly("one", null);
        assertThat(Linking.idsOf(LINKS, String.class, Arrays.asList("one", null), problems, "values"))
                .containsExactly("1", null);
        assertThat(Linking.resolveAll(LINKS, String.class, null, problems, "ids"))
                .isNull();
        assertThat(Linking.elements(LINKS, Object.class, null, "all", String.class, problems, "id"))
                .isNull();
        assertThat(problems.since(0)).isFalse();
    }

    @Test
    void leavesOutPostponedIdsAndAsksOnceForEach() {
        List<Object> asked = new ArrayList<>();
        Links links = new Linking.Postponing() {
            @Override
            public <T> T resolve(Class<T> type, String id) {
                return LINKS.resolve(type, id);
            }

            @Override
            public <T> String idOf(Class<T> type, T value) {
                return LINKS.idOf(type, value);
            }

            @Override
            public boolean postpones(Class<?> type, String id) {
                return false;
            }

            @Override
            public boolean postponesIdOf(Object value) {
                asked.add(value);
                return value.equals("late");
            }
        };

        assertThat(Linking.idOf(links, String.class, "late", problems, "value")).isNull();
        assertThat(Linking.idsOf(links, String.class, List.of("late", "one", "two"), problems, "values"))
                .containsExactly("1", null);
        assertThat(asked).containsExactly("late", "late", "one", "two");
        assertThat(catchThrowableOfType(CoercionException.class, () -> problems.orThrow(""))
                        .problems())
                .map(Problem::path)
                .containsExactly("values[2]");
    }

    @Test
    void recordsWhatIsUnknownOrThrown() {
        Linking.resolveAll(LINKS, String.class, List.of("2", "1", "boom"), problems, "ids");
        Linking.idsOf(LINKS, String.class, List.of("one", "two"), problems, "values");
        Linking.elements(LINKS, Object.class, "1", "all", String.class, problems, "id");
        Linking.ownerId(LINKS, Object.class, "ownerId", "one", problems, "owner");

        assertThat(catchThrowableOfType(CoercionException.class, () -> problems.orThrow(""))
                        .problems())
                .map(Problem::toString)
                .containsExactly(
                        "ids[0]: \"2\" is not the id of any String",
                        "ids[2]: \"boom\" was refused: offline",
                        "values[1]: \"two\" has no id to link to",
                        "id: \"1\" was refused: these Links do not implement elements()",
                        "owner: \"one\" was refused: these Links do not implement ownerId()");
    }
}
