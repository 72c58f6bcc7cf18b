package dev.coax.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class XmlTimesTest {
    @Test
    void calendarsAndDurationsKeepEveryFieldOrGiveAProblem() {
        Build.of("""
                record Times(LocalDate day, ZonedDateTime sent, LocalTime opens, YearMonth expires, Duration lasts) {}
                record Local(LocalDateTime day, LocalDateTime sent, OffsetTime opens, YearMonth expires, Period lasts) {}
                @Integration interface M { TimesXml xml(Times t); Times times(TimesXml x); TimesXml xml(Local l); Local local(TimesXml x); }
                """).runs("""
                M m = new MImpl();
                Times times = new Times(LocalDate.of(1500, 1, 31), ZonedDateTime.parse("2024-01-31T00:30:00.123456789+05:45"),
                        LocalTime.of(9, 0), YearMonth.of(2024, 2), Duration.ofMillis(-90_500));
                equal("1500-01-31", m.xml(times).getDay().toString());
                equal(times, m.times(throughXml(TimesXml.class, m.xml(times))));
                equal("2024-07-01T10:00:00+02:00", m.xml(new Times(null, ZonedDateTime.parse("2024-07-01T10:00+02:00[Europe/Berlin]"),
                        null, null, null)).getSent().toString());
                equal(Duration.ofHours(26), m.times(unmarshal(TimesXml.class, "<lasts>P0Y0M1DT2H0M0S</lasts>")).lasts());
                problemsAt(() -> m.times(unmarshal(TimesXml.class, "<day>2024-01-31+13:00</day><sent>2024-01-31T10:00:00</sent>"
                        + "<opens>09:00:00Z</opens><expires>-0001-01</expires><lasts>P1M</lasts>")), "day", "sent", "opens", "expires", "lasts");
                problemsAt(() -> m.times(unmarshal(TimesXml.class, "<sent>2024-01-31T10:00:00.1234567891Z</sent>")), "sent");
                problemsAt(() -> m.xml(new Times(LocalDate.of(0, 1, 1), ZonedDateTime.parse("1850-01-01T00:00+00:53:28"), null, null, null)), "day", "sent");

                Local local = new Local(LocalDateTime.of(2024, 1, 31, 0, 0), LocalDateTime.of(2024, 1, 31, 10, 0),
                        OffsetTime.parse("09:00+01:00"), null, Period.of(-1, -2, 0));
                equal(local, m.local(throughXml(TimesXml.class, m.xml(local))));
                problemsAt(() -> m.xml(new Local(local.sent(), null, null, null, Period.of(1, -2, 0))), "day", "lasts");
                problemsAt(() -> m.local(unmarshal(TimesXml.class, "<sent>2024-01-31T10:00:00Z</sent><lasts>PT1H</lasts>")), "sent", "lasts");
                """);
    }

    @Test
    void aZoneJoinsLocalTimesAndInstants() {
        Build.of("""
                record Berlin(@Field(zone = "Europe/Berlin") Instant day, @Field(zone = "Europe/Berlin") LocalDateTime sent) {}
                record Days(@Field(zone = "Europe/Berlin") LocalDate day, @Field(zone = "Europe/Berlin") Date sent) {}
                @SuppressWarnings("coax:dropped") @Integration interface M {
                    Berlin berlin(TimesXml x); Days days(TimesXml x);
                    @Field(target = "opens", ignore = true) @Field(target = "expires", ignore = true) @Field(target = "lasts", ignore = true) TimesXml xml(Berlin b);
                    @Field(target = "opens", ignore = true) @Field(target = "expires", ignore = true) @Field(target = "lasts", ignore = true) TimesXml xml(Days d);
                }""").runs("""
                M m = new MImpl();
                Berlin berlin = m.berlin(unmarshal(TimesXml.class, "<day>2024-01-31</day><sent>2024-01-31T09:00:00Z</sent>"));
                equal(new Berlin(Instant.parse("2024-01-30T23:00:00Z"), LocalDateTime.of(2024, 1, 31, 10, 0)), berlin);
                equal("2024-01-31", m.xml(berlin).getDay().toString());
                equal("2024-01-31T10:00:00+01:00", m.xml(berlin).getSent().toString());
                Days days = m.days(unmarshal(TimesXml.class, "<day>2024-01-31+01:00</day><sent>1970-01-01T01:00:00</sent>"));
                equal(new Days(LocalDate.of(2024, 1, 31), new Date(0)), days);
                equal("1970-01-01T01:00:00+01:00", m.xml(days).getSent().toString());
                problemsAt(() -> m.days(unmarshal(TimesXml.class, "<day>2024-01-31+13:00</day>")), "day");
                """);
    }

    @Test
    void textMustBeOfTheDeclaredSchemaType() {
        Build.of("""
                record Texts(String day, String sent, String opens, String expires, String lasts) {}
                @Integration interface M { TimesXml xml(Texts t); Texts texts(TimesXml x); }
                """).runs("""
                M m = new MImpl();
                Texts texts = new Texts("2024-01-31+13:00", "2024-01-31T10:00:00", "09:00:00Z", null, "P1Y2DT3H");
                equal(texts, m.texts(throughXml(TimesXml.class, m.xml(texts))));
                says(problemsAt(() -> m.xml(new Texts("2024-01-31T10:00:00", "soon", null, null, "1h")), "day", "sent", "lasts"), "not an xs:date");
                """);
    }

    @Test
    void whatMarshallingWouldCutOffFailsTheBuild() {
        String rest = """
                @Field(target = "sent", ignore = true) @Field(target = "opens", ignore = true)
                @Field(target = "expires", ignore = true) @Field(target = "lasts", ignore = true)
                """;
        assertThat(Build.of("record A(Instant day) {} record B(LocalTime day) {} @Integration interface M {" + rest
                                + "TimesXml xml(A a);" + rest + "TimesXml xml(B b);" + rest
                                + "@Field(target = \"day\", value = \"sent\") TimesXml xml(TimesXml x); }")
                        .errors())
                .hasSize(3)
                .allMatch(error -> error.startsWith("[COAX101]"))
                .anyMatch(error -> error.contains("until a zone is given"))
                .anyMatch(error -> error.contains("an xs:dateTime is not an xs:date"));
    }
}
