package dev.coax.shapes;

import org.junit.jupiter.api.Test;

class JacksonNamesTest {
    private static final String IMPORTS =
            "import com.fasterxml.jackson.annotation.*; import tools.jackson.databind.*; import tools.jackson.databind.annotation.*; ";

    @Test
    void theyMatchBothWaysAndNameProblems() {
        Build.of(IMPORTS + """
                enum State { OPEN, IN_PROGRESS }
                record Owner(String name, LocalDate born) {}
                record Card(String title, State state, Owner owner, List<Step> steps) {}
                record Step(LocalDate dueOn, int pinCode) {}
                enum St { @JsonProperty("open") O, @JsonProperty("in-progress") P }
                @JsonNaming(PropertyNamingStrategies.KebabCaseStrategy.class) record StepDto(String dueOn, @Sensitive String pinCode) {}
                @Coerces(to = Card.class, from = Card.class)
                record CardDto(@JsonProperty("title") String t, @JsonProperty("State") St s, @JsonProperty("owner_name") String n,
                        @JsonProperty("owner-born") String b, @JsonProperty("to_do") List<StepDto> steps) {}
                """).runs("""
                CardDto dto = new CardDto("t", St.P, "Ada", "1815-12-10", List.of(new StepDto("2024-02-29", "7")));
                Card card = new Card("t", State.IN_PROGRESS, new Owner("Ada", LocalDate.of(1815, 12, 10)), List.of(new Step(LocalDate.of(2024, 2, 29), 7)));
                equal(card, CardDtoCoercions.toCard(dto));
                equal(dto, CardDtoCoercions.fromCard(card));
                try {
                    CardDtoCoercions.toCard(new CardDto("t", St.O, "Ada", "soon", List.of(new StepDto("x", "secret"))));
                    throw new AssertionError();
                } catch (dev.coax.runtime.CoercionException e) {
                    equal(List.of("owner-born", "to_do[0].due-on", "to_do[0].pin-code"), e.problems().stream().map(p -> p.path()).toList());
                    equal(false, e.getMessage().contains("secret"));
                }
                """);
    }

    @Test
    void javasNamesHoldWhereEachPropertyHasItsNamesake() {
        Build.of(IMPORTS + """
                record Book(String title, String name) {}
                @Coerces(to = Book.class, from = Book.class) record Dto(@JsonProperty("name") String title, @JsonProperty("label") String name) {}
                """).runs("""
                equal(new Book("t", "n"), DtoCoercions.toBook(new Dto("t", "n")));
                equal(new Dto("t", "n"), DtoCoercions.fromBook(new Book("t", "n")));
                """);
    }

    @Test
    void twoNamesThatDisagreeFailTheBuild() {
        Build.of(IMPORTS + """
                record Book(String name, int pages) {}
                @Coerces(to = Book.class) record Dto(@JsonProperty("name") String title, @JsonProperty("label") String name, int pages) {}
                """).fails(104, "Dto.title", "Dto.name");
    }
}
