package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Migrations;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.WriteRepository;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Code that looks into a link or a collection must be given the real one. */
class StandInTest extends ApiCase {
    record Rate(int percent) {}

    record Part(int cents) {}

    record Bill(Rate rate, List<Part> parts, int total) {
        Bill {
            total = parts.stream().mapToInt(Part::cents).sum() * rate.percent() / 100;
        }
    }

    @Coerces(to = Rate.class, from = Rate.class)
    record RateDto(@Identifier @Nullable Long id, int percent) {}

    @Coerces(to = Part.class, from = Part.class)
    record PartDto(@Identifier(Bill.class) long billId, int cents) {}

    @Coerces(to = Bill.class, from = Bill.class)
    record BillDto(
            @Identifier @Nullable Long id,
            @Identifier(Rate.class) long rateId,
            int total) {}

    @Coerces(from = Bill.class)
    record BillDocument(@Identifier @Nullable Long id, Rate rate, List<Part> parts, int total) {}

    @Connector(messages = {RateDto.class, PartDto.class, BillDto.class})
    interface From {
        ReadRepository<Bill> bills();
    }

    @Connector(messages = {RateDto.class, PartDto.class, BillDto.class})
    interface To {
        WriteRepository<Bill> bills();
    }

    @Connector(messages = BillDocument.class)
    interface Packed {
        WriteRepository<Bill> bills();
    }

    @Migrations
    interface Moves {
        Migration copy(From source, To target);

        Migration pack(From source, Packed target);
    }

    private final FakeApi<PartDto> parts = new FakeApi<>(1);

    private From from() {
        FakeApi<RateDto> rates = new FakeApi<>(1);
        FakeApi<BillDto> bills = new FakeApi<>(1);
        rates.add(new RateDto(null, 120));
        bills.add(new BillDto(null, 1, 0));
        parts.push(List.of(new PartDto(1, 30), new PartDto(1, 70)));
        return new StandInTest_FromImpl(rates, parts, bills);
    }

    @Test
    void constructorSeesRealObjects() {
        FakeApi<BillDto> bills = new FakeApi<>(50);
        FakeApi<PartDto> copied = new FakeApi<>(1);

        kept(new StandInTest_MovesImpl().copy(from(), new StandInTest_ToImpl(new FakeApi<>(9), copied, bills)))
                .run();

        assertThat(bills.pull()).containsExactly(new BillDto(50L, 9, 120));
        assertThat(copied.pull()).containsExactly(new PartDto(50, 30), new PartDto(50, 70));
    }

    @Test
    void targetEmbedsRealObjectsAndOrphansAreTold() {
        FakeApi<BillDocument> documents = new FakeApi<>(1);
        From from = from();
        parts.add(new PartDto(2, 5));

        Report report = survive(kept(new StandInTest_MovesImpl().pack(from, new StandInTest_PackedImpl(documents))));

        assertThat(documents.pull())
                .containsExactly(new BillDocument(1L, new Rate(120), List.of(new Part(30), new Part(70)), 120));
        assertThat(report.findings()).singleElement().asString().contains("\"2\" is not the id of any Bill");
    }
}
