package dev.coax.benchmarks.migrate;

import static dev.coax.benchmarks.migrate.Sqlite.text;
import static dev.coax.benchmarks.migrate.Steps.cells;

import com.carrotsearch.hppc.ObjectLongHashMap;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.mapstruct.Mapper;
import org.mapstruct.Mapping;
import org.springframework.batch.core.step.Step;

/** The help desk in Spring Batch and MapStruct, in the manner of {@link MapStructShop}. */
@Mapper
abstract class MapStructDesk {
    final ObjectLongHashMap<String> accounts = new ObjectLongHashMap<>();

    @Mapping(target = "id", expression = "java(number(accounts, row.id()))")
    abstract NewDesk.Company company(OldDesk.Account row);

    @Mapping(target = "id", ignore = true)
    @Mapping(target = "accountId", expression = "java(accounts.get(row.accountId()))")
    @Mapping(target = "partnerId", expression = "java(row.partnerId() == null ? null : accounts.get(row.partnerId()))")
    abstract NewDesk.Issue issue(OldDesk.Ticket row);

    static long number(ObjectLongHashMap<String> ids, String old) {
        ids.put(old, ids.size() + 1L);
        return ids.size();
    }

    long seconds(String time) {
        return Instant.parse(time).getEpochSecond();
    }

    boolean truth(String word) {
        return word.equals("yes");
    }

    Support.Priority priority(String name) {
        return Support.Priority.valueOf(name.toUpperCase(Locale.ROOT));
    }

    List<Step> steps(Steps steps) {
        return List.of(
                steps.copy(
                        "account",
                        (r, _) -> new OldDesk.Account(
                                text(r, 1),
                                text(r, 2),
                                text(r, 3),
                                text(r, 4),
                                text(r, 5),
                                text(r, 6),
                                text(r, 7),
                                text(r, 8),
                                text(r, 9),
                                text(r, 10),
                                text(r, 11),
                                text(r, 12)),
                        this::company,
                        "company",
                        12,
                        c -> cells(
                                c.id(),
                                c.name(),
                                c.domain(),
                                c.phone(),
                                c.street(),
                                c.city(),
                                c.postcode(),
                                c.country(),
                                c.since().toString(),
                                c.seats(),
                                c.active(),
                                c.notes())),
                steps.copy(
                        "ticket",
                        (r, _) -> new OldDesk.Ticket(
                                text(r, 1),
                                text(r, 2),
                                text(r, 3),
                                text(r, 4),
                                text(r, 5),
                                text(r, 6),
                                text(r, 7),
                                text(r, 8),
                                text(r, 9),
                                text(r, 10),
                                text(r, 11),
                                text(r, 12),
                                r.getInt(13),
                                r.getDouble(14),
                                text(r, 15)),
                        this::issue,
                        "issue",
                        15,
                        i -> cells(
                                i.id(),
                                i.accountId(),
                                i.partnerId(),
                                i.subject(),
                                i.body(),
                                i.requester(),
                                i.channel(),
                                i.language(),
                                i.product(),
                                i.version(),
                                i.priority().name(),
                                i.opened(),
                                i.minutes(),
                                i.score(),
                                i.escalated())));
    }
}
