package dev.coax.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Migrations;
import dev.coax.Sensitive;
import dev.coax.runtime.InMemoryRepository;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.WriteRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class SecretIdsTest extends ApiCase {
    record Payer(int age, @Nullable Payer parent) {}

    @Coerces(to = Payer.class)
    record Filed(
            @Identifier @Sensitive String number,
            String age,
            @Identifier(Payer.class) @Nullable String parentId) {}

    @Coerces(from = Payer.class)
    record Kept(
            @Identifier @Nullable Long id,
            int age,
            @Identifier(Payer.class) @Nullable Long parentId) {}

    @Connector(messages = Filed.class)
    interface From {
        ReadRepository<Payer> payers();
    }

    @Connector(messages = Kept.class)
    interface To {
        WriteRepository<Payer> payers();
    }

    @Migrations
    interface Moves {
        Migration move(From source, To target);
    }

    @Test
    void onlyTheProgramLearnsASensitiveId() throws IOException {
        InMemoryRepository<Filed> filed = InMemoryRepository.keyedBy(Filed::number);
        filed.push(List.of(
                new Filed("tax-1", "old", null), new Filed("tax-2", "7", "tax-1"), new Filed("tax-3", "7", "tax-4")));

        Report report = survive(kept(new SecretIdsTest_MovesImpl()
                .move(new SecretIdsTest_FromImpl(filed), new SecretIdsTest_ToImpl(new FakeApi<>(1)))));

        assertThat(report.findings()).extracting(Finding::sourceId).containsExactly("tax-1", "tax-2", "tax-3");
        assertThat(report + Files.readString(folder.resolve("rejects.jsonl")))
                .contains("Depends on Filed (hidden)")
                .doesNotContain("tax-");
    }
}
