package dev.coax.servers;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.runtime.Repository;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Teams and people link to each other, people form a hierarchy, and skills hang on a join table. */
@Connector(
        messages = {Company.TeamRow.class, Company.PersonRow.class, Company.SkillRow.class, Company.AbilityRow.class})
interface Company {
    record Team(String name, @Nullable Person lead) {}

    record Person(
            String name,
            @Nullable String note,
            Team team,
            @Nullable Person manager,
            List<Skill> skills) {}

    record Skill(String name) {}

    @Row(table = "team")
    @Coerces(to = Team.class, from = Team.class)
    record TeamRow(
            @Identifier @Nullable Long id,
            String name,
            @Identifier(Person.class) @Nullable Long lead) {}

    @Row(table = "person")
    @Coerces(to = Person.class, from = Person.class)
    record PersonRow(
            @Identifier @Nullable Long id,
            String name,
            @Nullable String note,
            @Identifier(Team.class) long team,
            @Identifier(Person.class) @Nullable Long manager) {}

    @Row(table = "skill")
    @Coerces(to = Skill.class, from = Skill.class)
    record SkillRow(@Identifier @Nullable Long id, String name) {}

    @Row(table = "ability")
    record AbilityRow(
            @Identifier @Nullable Long id,
            @Identifier(Person.class) long person,
            @Identifier(Skill.class) long skill) {}

    Repository<Team> teams();

    Repository<Person> people();

    Repository<Skill> skills();

    static Company in(Tables tables) {
        return new CompanyImpl(
                tables.of(TeamRow.class, Company_TeamRowBinding.INSTANCE),
                tables.of(PersonRow.class, Company_PersonRowBinding.INSTANCE),
                tables.of(SkillRow.class, Company_SkillRowBinding.INSTANCE),
                tables.of(AbilityRow.class, Company_AbilityRowBinding.INSTANCE));
    }
}
