package dev.coax.servers;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.runtime.Repository;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables of a {@link Company}, under an ontology whose names are natural keys. */
@Connector(messages = {Club.CrewRow.class, Club.MemberRow.class, Club.CraftRow.class, Club.BadgeRow.class})
interface Club {
    record Crew(@Identifier String name, @Nullable Member lead) {}

    record Member(
            @Identifier String name,
            @Nullable String note,
            Crew team,
            @Nullable Member manager,
            List<Craft> crafts) {}

    record Craft(@Identifier String name) {}

    @Row(table = "team")
    @Coerces(to = Crew.class, from = Crew.class)
    record CrewRow(
            @Identifier @Nullable Long id,
            String name,
            @Identifier(Member.class) @Nullable Long lead) {}

    @Row(table = "person")
    @Coerces(to = Member.class, from = Member.class)
    record MemberRow(
            @Identifier @Nullable Long id,
            String name,
            @Nullable String note,
            @Identifier(Crew.class) long team,
            @Identifier(Member.class) @Nullable Long manager) {}

    @Row(table = "skill")
    @Coerces(to = Craft.class, from = Craft.class)
    record CraftRow(@Identifier @Nullable Long id, String name) {}

    @Row(table = "ability")
    record BadgeRow(
            @Identifier @Nullable Long id,
            @Identifier(Member.class) long person,
            @Identifier(Craft.class) long skill) {}

    Repository<Crew> crews();

    Repository<Member> members();

    Repository<Craft> crafts();

    static Club in(Tables tables) {
        return new ClubImpl(
                tables.of(CrewRow.class, Club_CrewRowBinding.INSTANCE),
                tables.of(MemberRow.class, Club_MemberRowBinding.INSTANCE),
                tables.of(CraftRow.class, Club_CraftRowBinding.INSTANCE),
                tables.of(BadgeRow.class, Club_BadgeRowBinding.INSTANCE));
    }
}
