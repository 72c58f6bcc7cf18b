package dev.coax.xml;

import static dev.coax.xml.Texts.problems;
import static dev.coax.xml.Texts.read;
import static dev.coax.xml.Texts.readAll;
import static dev.coax.xml.Texts.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.files.Format;
import dev.coax.runtime.CoercionException;
import dev.coax.xml.Messages.Person;
import dev.coax.xml.Messages.Team;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ids and references. */
class LinksTest {
    private static final Format<Person> PEOPLE = Xml.elements(MessagesXml.PERSON);
    private static final String CYCLE =
            "<person id='a' boss='c'><friends>c a b</friends></person><person id=' b ' boss='b'/><person id='c' boss='a'/>";

    @Test
    void referencesAreTheObjectsThemselves() {
        Team team = read(MessagesXml.TEAM, "<team><lead>b</lead>" + CYCLE + "</team>");
        Team again = read(MessagesXml.TEAM, write(MessagesXml.TEAM, team));
        List<Person> streamed = readAll(PEOPLE, "<all>" + CYCLE + "</all>");

        assertThat(again.lead).isSameAs(again.person.get(1));
        for (List<Person> all : List.of(team.person, again.person, streamed, roundTrip(streamed))) {
            assertThat(all).extracting(person -> person.boss).containsExactly(all.get(2), all.get(1), all.get(0));
            assertThat(all.get(0).friends).containsExactly(all.get(2), all.get(0), all.get(1));
        }
    }

    @Test
    void badIdsAreProblems() {
        assertThat(problems(
                        MessagesXml.TEAM,
                        "<team id='t'><lead>t</lead>\n<person id='t' boss='x'><friends>y z</friends></person></team>"))
                .containsExactly(
                        "a.xml, line 2, column 1, person[0].@id: \"t\" is the id of an earlier element too",
                        "a.xml, line 1, column 14, lead: \"t\" is the id of an element of the type Team, not Person",
                        "a.xml, line 2, column 1, person[0].@boss: \"x\" is the id of no element that is read",
                        "a.xml, line 2, column 25, person[0].friends: \"y\" is the id of no element that is read",
                        "a.xml, line 2, column 25, person[0].friends: \"z\" is the id of no element that is read");
        assertThat(problems(() -> readAll(PEOPLE, "<all><person id='a' boss='x'/></all>")))
                .hasSize(1);
        assertThat(problems(() -> readAll(PEOPLE, "<all><person id='a'/><person id='a'/></all>")))
                .hasSize(1);
    }

    @Test
    void aStreamsReferencesMayLeadToAnotherKindOfElement() {
        Format<Team> teams = Xml.elements(MessagesXml.TEAM).under("db", "teams").referringTo(MessagesXml.PERSON);
        String xml = """
                <db><person id='a' boss='b'/><teams><team><lead>a</lead></team><team><lead>b</lead></team></teams>
                <staff><person id='b'/></staff></db>""";

        List<Team> all = readAll(teams, xml);

        assertThat(all).extracting(team -> team.lead.id).containsExactly("a", "b");
        assertThat(all.getFirst().lead.boss).isSameAs(all.getLast().lead);
        assertThat(problems(() -> readAll(teams, xml.replace(">a<", ">c<"))))
                .singleElement()
                .asString()
                .contains("lead: \"c\" is the id of no element");
        assertThat(problems(() -> readAll(Xml.elements(MessagesXml.TEAM).under("db", "teams"), xml)))
                .hasSize(2)
                .allMatch(problem -> problem.contains("referringTo"));
    }

    @Test
    void onlyAnObjectThatIsReferredToGetsAnId() {
        Team team = new Team();
        team.person = List.of(new Person(), new Person(), new Person());
        team.person.get(2).boss = team.person.get(0);

        List<Person> all = read(MessagesXml.TEAM, write(MessagesXml.TEAM, team)).person;
        List<Person> streamed = roundTrip(team.person);

        assertThat(all.get(2).boss).isSameAs(all.get(0));
        assertThat(streamed.get(2).boss).isSameAs(streamed.get(0));
        assertThat(all.get(1).id).isNull();
        assertThat(team.person.get(0).id).isNull();
    }

    @Test
    void aReferenceMustLeadToAnObjectThatIsWrittenOnce() {
        Team team = new Team();
        team.lead = person("a");

        assertThat(problems(() -> write(MessagesXml.TEAM, team)))
                .singleElement()
                .asString()
                .contains("lead: \"a\" refers to a Person that is written nowhere");
        team.person = List.of(person("a"));
        assertThat(problems(() -> write(MessagesXml.TEAM, team)))
                .singleElement()
                .asString()
                .contains("two different objects");
        team.person = List.of(team.lead, team.lead);
        assertThat(problems(() -> write(MessagesXml.TEAM, team)))
                .singleElement()
                .asString()
                .contains("earlier element");
    }

    @Test
    void aPushMayNotRepeatAnIdOfTheFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.xml"), "<all><person id='a'/></all>");

        assertThatThrownBy(() -> PEOPLE.file(file).push(List.of(person("a")))).isInstanceOf(CoercionException.class);
        PEOPLE.file(file).push(List.of(person("b")));
        assertThat(readAll(PEOPLE, Files.readString(file)))
                .extracting(person -> person.id)
                .containsExactly("a", "b");
    }

    private static Person person(String id) {
        Person person = new Person();
        person.id = id;
        return person;
    }

    private static List<Person> roundTrip(List<Person> people) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PEOPLE.write(people.stream(), bytes);
        return readAll(PEOPLE, bytes.toString(UTF_8));
    }
}
