package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Migrations;
import dev.coax.Sensitive;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.IdWriteRepository;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.WriteRepository;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Classes, ids and messages of other shapes than records with numbers. */
class ShapesTest extends ApiCase {
    record Pet(String name, @Nullable String chip) {}

    record Label(String name) {}

    static final class Note {
        private final Set<Label> labels;

        Note(List<Label> labels) {
            this.labels = Set.copyOf(labels);
        }

        List<Label> getLabels() {
            return List.copyOf(labels);
        }
    }

    @Coerces(to = Label.class, from = Label.class)
    record LabelDto(@Identifier @Nullable Long id, String name) {}

    @Coerces(to = Note.class, from = Note.class)
    record NoteDto(
            @Identifier @Nullable Long id,
            @Identifier(Label.class) List<Long> labelIds) {}

    @Connector(messages = {LabelDto.class, NoteDto.class})
    interface Notes {
        IdRepository<Note> notes();
    }

    @Coerces(to = Pet.class)
    record PetIn(
            @Identifier @Nullable Long id,
            String name,
            @Sensitive @Nullable String chip) {}

    @Coerces(from = Pet.class)
    record PetOut(
            @Identifier @Nullable Long id,
            String name,
            @Nullable Integer chip) {}

    @Connector(messages = PetIn.class)
    interface Vet {
        ReadRepository<Pet> pets();
    }

    @Connector(messages = PetOut.class)
    interface Kennel {
        WriteRepository<Pet> pets();
    }

    sealed interface Payment permits Card, Cash, Cheque {}

    record Card(int cents, String brand) implements Payment {}

    record Cash(int cents) implements Payment {}

    record Cheque(int cents) implements Payment {}

    @Coerces(to = Payment.class, from = Payment.class)
    sealed interface PaymentDto permits CardDto, CashDto, ChequeDto {
        @Identifier
        @Nullable
        Long id();

        int cents();
    }

    @Coerces(to = Card.class, from = Card.class)
    record CardDto(@Identifier @Nullable Long id, int cents, String brand) implements PaymentDto {}

    @Coerces(to = Cash.class, from = Cash.class)
    record CashDto(@Identifier @Nullable Long id, int cents) implements PaymentDto {}

    @Coerces(to = Cheque.class, from = Cheque.class)
    record ChequeDto(@Identifier @Nullable Long id, int cents) implements PaymentDto {}

    @Connector(messages = PaymentDto.class)
    interface Till {
        IdRepository<Payment> payments();
    }

    @Migrations
    interface Moves {
        Migration copy(Notes source, Notes target);

        Migration copy(Vet source, Kennel target);

        Migration copy(Till source, Till target);
    }

    private final Moves moves = new ShapesTest_MovesImpl();

    @Test
    void setThatAConstructorMakesLosesNoLink() {
        FakeApi<LabelDto> labels = new FakeApi<>(1);
        FakeApi<NoteDto> notes = new FakeApi<>(1);
        FakeApi<NoteDto> copies = new FakeApi<>(1);
        labels.push(List.of(new LabelDto(null, "a"), new LabelDto(null, "b")));
        notes.add(new NoteDto(null, List.of(1L, 2L)));

        kept(moves.copy(new ShapesTest_NotesImpl(labels, notes), new ShapesTest_NotesImpl(new FakeApi<>(7), copies)))
                .run();

        assertThat(copies.records.get("1").labelIds()).containsExactlyInAnyOrder(7L, 8L);
    }

    @Test
    void valueThatOnlyTheSourceMarksIsNotShown() {
        FakeApi<PetIn> pets = new FakeApi<>(1);
        FakeApi<PetOut> kennel = new FakeApi<>(1);
        pets.push(List.of(new PetIn(null, "Rex", "x98112"), new PetIn(null, "Tom", "98113")));
        kennel.objection = pet -> new Outcome.Refused("Chip " + pet.chip() + " is taken");

        Report report = survive(kept(moves.copy(new ShapesTest_VetImpl(pets), new ShapesTest_KennelImpl(kennel))));

        assertThat(report.count(Result.REJECTED)).isEqualTo(2);
        assertThat(report.toString()).contains("Chip ... is taken").doesNotContain("9811");

        IdWriteRepository<PetOut> plain = new IdWriteRepository<>() {
            @Override
            public void push(List<PetOut> values) {
                pushId(values);
            }

            @Override
            public List<String> pushId(List<PetOut> values) {
                throw new IllegalArgumentException(
                        "Bad chip " + values.getFirst().chip() / 10);
            }
        };
        assertThat(survive(kept(moves.copy(new ShapesTest_VetImpl(pets), new ShapesTest_KennelImpl(plain))))
                        .toString())
                .contains("Refused with IllegalArgumentException")
                .doesNotContain("9811");
    }

    @Test
    void sealedMessagesCompareByClassAndValuesButNotById() {
        List<PaymentDto> source = new ArrayList<>(List.of(new CardDto(1L, 5, "Visa"), new CashDto(2L, 7)));
        List<PaymentDto> target = new ArrayList<>();
        Migration migration = kept(moves.copy(till(source), till(target)));
        migration.run();
        assertThat(migration.verify().findings()).isEmpty();

        source.set(1, new ChequeDto(2L, 7));

        assertThat(migration.verify().findings())
                .singleElement()
                .asString()
                .contains("\"CashDto\", and should be \"ChequeDto\"");
    }

    private static Till till(List<PaymentDto> payments) {
        return new ShapesTest_TillImpl(new IdRepository<>() {
            @Override
            public Stream<PaymentDto> pull() {
                return payments.stream();
            }

            @Override
            public List<PaymentDto> pullId(List<String> ids) {
                return pull().filter(each -> ids.contains("" + each.id())).toList();
            }

            @Override
            public void push(List<PaymentDto> values) {
                pushId(values);
            }

            @Override
            public List<String> pushId(List<PaymentDto> values) {
                long id = 100L + payments.size();
                payments.add(
                        values.getFirst() instanceof CardDto card
                                ? new CardDto(id, card.cents(), card.brand())
                                : new CashDto(id, values.getFirst().cents()));
                return List.of("" + id);
            }
        });
    }
}
