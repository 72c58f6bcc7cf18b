package dev.coax.spark.it;

import dev.coax.Constraint;
import dev.coax.Identifier;
import dev.coax.Settle;
import dev.coax.Source;
import dev.coax.Warehouse;
import dev.coax.runtime.ReadRepository;
import dev.coax.warehouse.Merged;
import java.util.List;
import org.jspecify.annotations.NullUnmarked;

/** A warehouse with every sort of key, links that merge and that a policy settles, a collection and constraints. */
@NullUnmarked
public interface Register {
    enum Region {
        NORTH,
        SOUTH
    }

    record Skill(@Identifier String name) {}

    @Constraint("low <= high")
    @Constraint("mentor.low <> 99")
    record Person(
            @Identifier String passport,
            @Identifier(via = "lower") String email,
            @Identifier(key = "local") Region region,
            @Identifier(key = "local") Integer number,
            @Identifier(key = "seat") Team team,
            @Identifier(key = "seat") String seat,
            Person mentor,
            Integer low,
            Integer high,
            Integer stamp,
            List<Skill> skills) {}

    record Team(@Identifier String code, String name) {}

    record PersonRow(
            @Identifier int id,
            String passport,
            String email,
            Region region,
            String number,
            @Identifier(Team.class) Integer teamId,
            String seat,
            @Identifier(Person.class) Integer mentorId,
            Integer low,
            Integer high,
            Integer stamp,
            List<Skill> skills) {}

    record TeamRow(@Identifier int id, String code, String name) {}

    @Source(of = Person.class, system = "firm")
    ReadRepository<PersonRow> staff();

    @Source(of = Team.class, system = "firm")
    ReadRepository<TeamRow> teams();

    @Source(of = Person.class, system = "firm")
    ReadRepository<PersonRow> payroll();

    Merged merged();

    @Warehouse
    interface Strict extends Register {}

    @Warehouse
    @Settle(of = Team.class, by = "lastText")
    @Settle(
            of = Person.class,
            properties = {"passport", "email", "seat"},
            prefer = "payroll",
            by = "lastText")
    @Settle(
            of = Person.class,
            properties = {"region", "number", "low", "high", "stamp", "mentor"},
            newest = "stamp")
    interface Settled extends Register {
        static String lastText(List<String> values) {
            return values.getLast();
        }
    }
}
