package dev.coax.processor.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportGoalsTest {
    @TempDir
    Path folder;

    @Test
    void anUpdateSaysWhatItKeeps() {
        Reported report = Reported.of(folder, """
                class User { public String name; public int age; public String email; }
                record Form(String name, Integer age) {}
                @Integration interface M {
                    void update(Form form, @Into User user);
                    void patch(Form form, @Into(skipNulls = true) User user);
                }
                """);

        String update = "p.Form → p.User by p.MImpl.update";
        assertThat(report.messages()).isEmpty();
        assertThat(report.entry(update)).contains("'kind': 'update'");
        assertThat(report.property(update, "email")).contains("'note': 'kept'");
        assertThat(report.property(update, "age")).contains("the value is null");
        assertThat(report.property("p.Form → p.User by p.MImpl.patch", "age"))
                .contains("unless null")
                .doesNotContain("fails");
    }

    @Test
    void severalSourcesAreNamedByTheirTypes() {
        Reported report = Reported.of(folder, """
                record Order(String id, String memo) {}
                record Buyer(String name, String fax) {}
                record Label(String id, String name) {}
                @Integration interface M { @Field(value = "buyer.fax", ignore = true) Label label(Order order, Buyer buyer); }
                """);

        String edge = "p.MImpl.LabelSources → p.Label";
        assertThat(report.json()).contains("'name': 'Order + Buyer', 'kind': 'sources'");
        assertThat(report.property(edge, "name")).contains("'from': ['buyer.name']");
        assertThat(report.property(edge, "order.memo")).contains("'fate': 'dropped'");
        assertThat(report.property(edge, "buyer.fax")).contains("'fate': 'ignored'");
    }

    @Test
    void aFactoryCanFailAndCarriesNothingOver() {
        Reported report = Reported.of(folder, """
                class User { public String name; }
                record Form(String name, int age) {}
                @Integration interface M { User user(Form form); @Factory static User find(Form form) { return null; } }
                """);

        assertThat(report.entry("p.Form → p.User")).contains("M.find", "the factory throws or gives null");
        assertThat(report.property("p.Form → p.User", "age")).contains("'fate': 'dropped'");
    }

    @Test
    void renamedRefusedAndFallbackConstants() {
        Reported report = Reported.of(folder, """
                enum Old { SHIPPED, TEST, LOST } enum Now { SENT, UNKNOWN }
                @Integration interface M {
                    @Field(value = "SHIPPED", target = "SENT") @Field(value = "TEST", ignore = true)
                    @Field(value = "*", target = "UNKNOWN") Now now(Old old);
                    @Field(value = "gone", target = "SENT") @Field(value = "*", target = "UNKNOWN") Now read(String text);
                }
                """);

        assertThat(report.entry("p.Old → p.Now"))
                .contains(
                        "{'property': 'SENT', 'from': ['SHIPPED']}",
                        "{'from': ['TEST'], 'steps': [{'how': 'refused', 'fails': ",
                        "{'property': 'UNKNOWN', 'from': ['LOST']}");
        assertThat(report.entry("java.lang.String → p.Now"))
                .contains("by name, \\'gone\\' as SENT, or else UNKNOWN")
                .doesNotContain("fails");
    }

    @Test
    void aMapsOtherKeysFailOrAreDropped() {
        Reported report = Reported.of(folder, """
                record Place(String city, String zip) {}
                record User(int age, Place place) {}
                @Integration interface M { @Field(value = "etag", ignore = true) User user(Map<String, Object> map); }
                @Integration @SuppressWarnings("coax:dropped") interface N { Place place(Map<String, String> map); }
                """);

        String strict = "java.util.Map<java.lang.String, java.lang.Object> → p.User";
        String lenient = "java.util.Map<java.lang.String, java.lang.String> → p.Place";
        assertThat(report.messages()).isEmpty();
        assertThat(report.entry(strict)).contains("the map has a key that nothing reads");
        assertThat(report.property(strict, "etag")).contains("'fate': 'ignored'");
        assertThat(report.property(strict, "age")).contains("by its class", "does not convert to int");
        assertThat(report.property(strict, "place")).contains("→ p.Place by p.MImpl");
        assertThat(report.property(lenient, "*")).contains("dropped without a warning");
    }
}
