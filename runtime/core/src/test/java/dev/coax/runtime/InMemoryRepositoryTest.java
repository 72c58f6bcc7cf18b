package dev.coax.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InMemoryRepositoryTest {
    record Note(String id, String text) {}

    @Test
    void generatesIdsAndLeavesOutUnknownOnes() {
        InMemoryRepository<Note> notes = InMemoryRepository.generatingIds((id, note) -> new Note(id, note.text()));

        assertThat(notes.pushId(List.of(new Note(null, "a"), new Note(null, "b"))))
                .containsExactly("1", "2");
        assertThat(notes.pullId(List.of("2", "9"))).containsExactly(new Note("2", "b"));
    }

    @Test
    void aMissingOrDuplicateIdWritesNothing() {
        InMemoryRepository<Note> notes = InMemoryRepository.keyedBy(Note::id);
        notes.push(List.of(new Note("a", "kept")));
        Note sound = new Note("b", "");

        assertThatThrownBy(() -> notes.push(List.of(sound, new Note("a", "")))).hasMessage("The id a is already taken");
        assertThatThrownBy(() -> notes.push(List.of(sound, sound))).hasMessage("The id b is already taken");
        assertThatThrownBy(() -> notes.push(List.of(sound, new Note(null, ""))))
                .hasMessage("The message at index 1 has no id");
        assertThat(notes.pull()).containsExactly(new Note("a", "kept"));
    }

    @Test
    void keepsEqualRowsThatHaveNoIds() {
        InMemoryRepository<String> rows = InMemoryRepository.withoutIds();

        IntStream.range(0, 1_000).parallel().forEach(i -> rows.push(List.of("row")));

        assertThat(rows.all()).hasSize(1_000);
    }
}
