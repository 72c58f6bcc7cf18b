package dev.coax.cli.generate.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource({
        "HTMLUrl, htmlUrl, HtmlUrl",
        "USER_ID, userId, UserId",
        "userIDs, userIds, UserIds",
        "+1, plus1, Plus1",
        "-1, minus1, Minus1",
        "2fa, value2fa, Item2fa",
        "class, classValue, Class",
        "Prénom %, prenomPercent, PrenomPercent",
        "名前, 名前, Item",
        "*/, unnamed, Item"
    })
    void makesJavaNames(String text, String property, String type) {
        assertThat(Names.property(text)).isEqualTo(property);
        assertThat(Names.type(text)).isEqualTo(type);
    }

    @Test
    void leavesANameToTheKeyThatIsNearestToIt() {
        assertThat(Names.properties(List.of("a-b", "a_b", "aB2"))).containsExactly("aB3", "aB", "aB2");
    }

    @ParameterizedTest
    @CsvSource({"categories, category", "addresses, address", "statuses, status", "children, child", "cases, case"})
    void goesBetweenSingularAndPlural(String plural, String singular) {
        assertThat(List.of(English.singular(plural), English.singular(singular)))
                .containsOnly(singular);
        assertThat(List.of(English.plural(plural), English.plural(singular))).containsOnly(plural);
    }

    @Test
    void keepsTypesApartOnAnyFileSystem() {
        var names = new TypeNames();
        assertThat(List.of("user name", "username", "user name binding", "string", "con"))
                .map(text -> names.claim(text))
                .containsExactly("UserName", "Username2", "UserNameBinding2", "StringMessage", "ConMessage");
    }
}
