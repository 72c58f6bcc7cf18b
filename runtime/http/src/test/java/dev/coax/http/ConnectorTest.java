package dev.coax.http;

import static dev.coax.http.Server.json;
import static dev.coax.http.Server.ok;
import static dev.coax.http.Server.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Identified;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ConnectorTest {
    @RegisterExtension
    final Server server = new Server();

    record Skill(String name) {}

    record Person(String name, List<Skill> skills) {}

    @Coerces(to = Skill.class, from = Skill.class)
    record SkillDto(@Identifier @Nullable Long id, String name) {}

    @Coerces(to = Person.class, from = Person.class)
    record PersonDto(@Identifier @Nullable Long id, String name) {}

    record Ability(
            @Identifier(Person.class) long personId,
            @Identifier(Skill.class) long skillId) {}

    @Connector(messages = {SkillDto.class, PersonDto.class, Ability.class})
    interface Staff {
        IdRepository<Skill> skills();

        IdRepository<Person> people();
    }

    @Test
    void pushingAgainAfterAFailureDoublesNothing() {
        List<String> stored = new CopyOnWriteArrayList<>();
        // Every other request is refused, so each call of a push fails part of the way through.
        server.answer(sent -> server.sent.size() % 2 == 0
                ? reply(400, "")
                : ok("{'id':" + (stored.add(sent.toString()) ? stored.size() : 0) + '}'));
        Api api = server.api();
        Staff staff = new ConnectorTest_StaffImpl(
                api.resource("/skills", SkillDto.class),
                api.resource("/people", PersonDto.class),
                api.resource("/abilities", Ability.class));
        Skill java = new Skill("Java");
        Skill sql = new Skill("SQL");
        List<Person> people = List.of(new Person("Ann", List.of(java, sql, java)), new Person("Bo", List.of(sql)));

        for (int failures = 0; failures < 7; failures++) {
            assertThatThrownBy(() -> staff.people().push(people)).isInstanceOf(WriteException.class);
        }
        staff.people().push(people);
        staff.people().push(people);
        assertThat(stored.subList(0, 4)).doesNotHaveDuplicates().noneMatch(it -> it.contains("abilities"));
        String ann = Identified.of(staff.people()).idOf(people.getFirst()).orElseThrow();
        assertThat(stored.subList(4, stored.size()))
                .hasSize(4)
                .filteredOn(it -> it.contains(json("'personId':" + ann)))
                .hasSize(3);
    }

    @Test
    void aRecordInDoubtIsNotPushedAgainAndCanBeConfirmed() {
        server.answer(ok("{'id':1}"), Server.LOST, reply(502, ""));
        Api api = server.api();
        Resource<PersonDto> people = api.resource("/people", PersonDto.class);
        Resource<Ability> abilities = api.resource("/abilities", Ability.class);
        Staff staff = new ConnectorTest_StaffImpl(api.resource("/skills", SkillDto.class), people, abilities);
        Skill java = new Skill("Java");
        staff.skills().push(List.of(java));
        List<Person> ann = List.of(new Person("Ann", List.of(java)));

        for (int i = 0; i < 4; i++) {
            if (i == 2) {
                people.confirm(people.inDoubt().getFirst(), "7");
            }
            assertThatThrownBy(() -> staff.people().push(ann)).hasMessageContaining("in doubt");
        }
        abilities.confirm(new Ability(7, 1), null);
        assertThat(staff.people().pushId(ann)).containsExactly("7");
        assertThat(server.calls())
                .containsExactly(
                        "POST /skills {'name':'Java'}",
                        "POST /people {'name':'Ann'}",
                        "POST /abilities {'personId':7,'skillId':1}");
    }
}
