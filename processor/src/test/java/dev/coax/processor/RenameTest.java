package dev.coax.processor;

import org.junit.jupiter.api.Test;

/** Enum constants that go by other names, and fallbacks. */
class RenameTest {
    private static final String STATES =
            "enum Old { NEW, SHIPPED, LOST, STOLEN, TEST } enum Now { NEW, SENT, UNKNOWN } ";

    @Test
    void aGoalRenamesRefusesAndFallsBackAtAnyDepth() {
        Program.of(STATES + """
                @Integration interface M {
                    @Field(value = "SHIPPED", target = "SENT") @Field(value = "TEST", ignore = true) @Field(value = "*", target = "UNKNOWN")
                    Now now(Old old);
                    List<Now> all(List<Old> all);
                }
                """).runs("""
                equal(List.of(Now.NEW, Now.SENT, Now.UNKNOWN), new MImpl().all(List.of(Old.NEW, Old.SHIPPED, Old.LOST)));
                says(problemsAt(() -> new MImpl().all(List.of(Old.NEW, Old.TEST)), "[1]"), "no counterpart in Now");
                equal(null, new MImpl().now(null));
                """);
    }

    @Test
    void constantsNameTheirCounterpartsBothWays() {
        Program.of("""
                enum Size { SMALL, LARGE }
                @Coerces(to = Size.class, from = Size.class) enum Wire { @Field("SMALL") S, @Field("LARGE") L }
                @Integration interface M { String text(Wire wire); }
                """).runs("""
                equal(Size.LARGE, WireCoercions.toSize(Wire.L));
                equal(Wire.S, WireCoercions.fromSize(Size.SMALL));
                equal("S", new MImpl().text(Wire.S));
                """);
    }

    @Test
    void textHasItsOwnSpellingsAndAFallback() {
        Program.of("""
                enum State { @Field("w\\"i$p") @Field("started") IN_PROGRESS, DONE, @Field("*") OTHER }
                @Integration interface M { State read(String text); String write(State state); }
                @Integration interface N { @Field(value = "n/a", target = "DONE") State read(String text); }
                """).runs("""
                equal(List.of(State.IN_PROGRESS, State.IN_PROGRESS, State.DONE, State.OTHER), Stream.of("W\\"I$P", " started", "done", "?").map(new MImpl()::read).toList());
                equal(List.of("w\\"i$p", "DONE", "OTHER"), Stream.of(State.values()).map(new MImpl()::write).toList());
                equal(State.DONE, new NImpl().read("N/A"));
                """);
    }

    @Test
    void mistakesFailTheBuild() {
        Program.of(
                        STATES
                                + "@Integration interface M {\n@Field(value = \"SHIPED\", target = \"SENT\")\nNow now(Old old); }")
                .fails(204, "SHIPED", "write 'SHIPPED'");
        Program.of(
                        STATES
                                + "@Integration interface M { @Field(value = \"SHIPPED\", target = \"SENT\")\nNow now(Old old); }")
                .fails(107, "Now now", "LOST, STOLEN, TEST", "\"*\"");
        Program.of(
                        "enum Two { X } enum One { @Field(\"X\") A,\n@Field(\"X\") B } @Integration interface M { One one(Two two); }")
                .fails(104, "B }", "A and B");
        Program.of("enum One {\n@Field(value = \"X\", zone = \"UTC\") A }").fails(205, "zone", "On a constant");
    }
}
