package dev.coax.processor;

import org.junit.jupiter.api.Test;

/** The user's names must not hide the classes and packages that generated code needs. */
class HiddenNamesTest {
    private static final String TYPES = """
            enum Level { LOW, Objects }
            enum Rank { LOW, Objects }
            record Item(int count, Level level, Level usual, List<Long> sizes, Map<String, Integer> marks) {}
            record ItemDto(String count, Rank level, List<String> sizes, Map<String, String> marks) {}
            """;
    private static final String GOAL = "@Field(target = \"usual\", constant = \"LOW\") Item item(ItemDto dto);";
    private static final String CLASSES = "Integers Problems Containers Objects Level Map String";

    private static String check(String... integrations) {
        StringBuilder statements = new StringBuilder();
        for (String name : integrations) {
            statements.append("""
                    equal("Item[count=1, level=Objects, usual=LOW, sizes=[2], marks={a=3}]",
                        new %1$sImpl().item(new ItemDto("1", Rank.Objects, List.of("2"), Map.of("a", "3"))).toString());
                    problemsAt(() -> new %1$sImpl().item(new ItemDto("x", null, null, null)), "count");
                    """.formatted(name));
        }
        return statements.toString();
    }

    private static String integration(String name, String member, String names) {
        StringBuilder members = new StringBuilder();
        for (String each : names.split(" ", -1)) {
            members.append(member.formatted(each));
        }
        return "interface %1$sBase { %2$s } @Integration interface %1$s extends %1$sBase { %3$s }\n"
                .formatted(name, members, GOAL);
    }

    @Test
    void inheritedConstantsAndTypes() {
        Program.of(TYPES
                        + integration("A", "int %s = 0;", CLASSES)
                        + integration("B", "int %s = 0;", "dev java javax org p")
                        + integration("C", "int %s = 0;", "Integers Problems Containers Level Map dev java p")
                        + integration("D", "class %s {}", CLASSES + " Override Long")
                        + integration("E", "class %s {}", "dev java javax org p"))
                .runs(check("A", "B", "C", "D", "E"));
    }

    @Test
    void classesOfThePackage() {
        Program.of(TYPES + """
                        class dev {} class Override {} class IncompatibleClassChangeError {}
                        record Problems(int size, int rank) {} record Integers(String size, String rank) {}
                        @Integration interface A { %s Problems problems(Integers from); }
                        """.formatted(GOAL))
                .runs(check("A") + "equal(new p.Problems(1, 2), new AImpl().problems(new Integers(\"1\", \"2\")));");
    }

    @Test
    void aConnectorInheritsThemToo() {
        Program.of("""
                record Tag(String text, int rank) {}
                @Coerces(to = Tag.class) record TagDto(@Identifier String id, String text, String rank) {}
                @Connector(messages = TagDto.class) interface C { int dev = 0, Wiring = 0, Integers = 0; ReadRepository<Tag> tags(); }
                """).runs("""
                var messages = InMemoryRepository.keyedBy(TagDto::id);
                messages.push(List.of(new TagDto("1", "a", "2")));
                equal(List.of(new Tag("a", 2)), new CImpl(messages).tags().pull().toList());
                """);
    }

    @Test
    void aClassThatNoSpellingReachesIsReported() {
        Program.of(TYPES + "@Integration interface A { class dev {} class Problems {} " + GOAL + " }")
                .fails(
                        212,
                        "@Integration",
                        "AImpl needs dev.coax.runtime.convert.Problems, which your own names hide",
                        "rename your type or field that is called dev or Problems");
    }
}
