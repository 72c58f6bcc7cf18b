package dev.coax.shapes;

import org.junit.jupiter.api.Test;

class ZonesTest {
    @Test
    void aDateAtLocalMidnightHasNoDayUntilAZoneIsGiven() {
        Build.of("@Integration interface M { LocalDate day(Date date); }").fails(101, "zone");
        Build.of("@Integration interface M { @Field(zone = \"Asia/Tokyo\") LocalDate day(Date date); }")
                .runs("""
                equal(LocalDate.of(2024, 2, 1), new MImpl().day(Date.from(Instant.parse("2024-01-31T15:00:00Z"))));""");
    }

    @Test
    void aCalendarThatDeclaresNoSchemaTypeTakesTheFieldsOfItsSource() {
        Build.of("""
                import javax.xml.datatype.XMLGregorianCalendar;
                @Integration interface M {
                    XMLGregorianCalendar zoned(ZonedDateTime t); XMLGregorianCalendar instant(Instant t); XMLGregorianCalendar local(LocalDateTime t);
                    XMLGregorianCalendar year(Year y); XMLGregorianCalendar birthday(MonthDay d);
                    Instant instant(XMLGregorianCalendar c); MonthDay birthday(XMLGregorianCalendar c);
                }""").runs("""
                M m = new MImpl();
                equal("2024-01-31T10:00:00-05:00", m.zoned(ZonedDateTime.parse("2024-01-31T10:00-05:00[America/New_York]")).toString());
                equal("1970-01-01T00:00:00Z", m.instant(Instant.EPOCH).toString());
                equal("2024", m.year(Year.of(2024)).toString());
                equal(MonthDay.of(2, 29), m.birthday(m.birthday(MonthDay.of(2, 29))));
                var local = m.local(LocalDateTime.of(2024, 1, 31, 10, 0));
                equal("2024-01-31T10:00:00", local.toString());
                problemsAt(() -> m.instant(local), "");
                """);
    }
}
