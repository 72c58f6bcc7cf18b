package dev.coax.processor;

import org.junit.jupiter.api.Test;

/** What a user has said of a pair is never passed over for a copy by name. */
class PrecedenceTest {
    private static final String MONEY = """
            class Dollars { public long amount; public String note; }
            record Cents(long amount, String note) { @Coerces Dollars dollars() { var d = new Dollars(); d.amount = amount / 100; return d; } }
            """;
    private static final String USERS =
            "record User(String name, String pin) {} class View { public String name; public String pin; public String note; } ";

    @Test
    void updatesSeveralSourcesAndDottedTargetsDoNotPassOverAFunction() {
        Program.of(MONEY + "@Integration interface M {\nvoid update(Cents c, @Into Dollars d); }")
                .fails(102, "void update", "Cents.dollars", "@Field(\".\")");
        Program.of(MONEY + "@Integration interface M {\nDollars both(Cents c, int n); }")
                .fails(102, "Dollars both", "Cents.dollars");
        Program.of(MONEY + """
                record In(Cents price, String memo) {} record Out(Dollars price, String memo) {}
                @Integration interface M {
                    @Field(target = "price.note", value = "memo")
                    Out out(In in);
                }
                """).fails(205, "price.note", "A function gives all");
    }

    @Test
    void aDottedTargetAddsToWhatThePartsGoalSays() {
        Program.of(USERS + """
                record In(User user, String memo) {} record Out(View user, String memo) {}
                @Integration @SuppressWarnings("coax:dropped") interface M {
                    @Field(target = "pin", ignore = true) @Field(target = "note", constant = "-") View view(User user);
                    @Field(target = "user.note", value = "memo") Out out(In in);
                }
                """).runs("""
                View view = new MImpl().out(new In(new User("Ada", "1234"), "hi")).user();
                equal("Ada null hi", view.name + " " + view.pin + " " + view.note);
                """);
    }

    @Test
    void aFunctionAroundAGoalServesNestedValues() {
        Program.of(USERS + """
                @Integration interface M {
                    @Field(target = "note", ignore = true) View raw(User user);
                    @Coerces default View view(User user) { View view = raw(user); view.pin = "***"; return view; }
                    List<View> views(List<User> users);
                }
                """)
                .runs("equal(\"***\", new MImpl().views(List.of(new User(\"Ada\", \"1234\"))).get(0).pin);");
    }

    @Test
    void viaDoesNotSettleForTheTargetsOwnAccessor() {
        Program.of(
                        USERS
                                + "record Badge(String name, String label) {} @Integration interface M {\n@Field(target = \"label\", value = \".\", via = \"label\")\nBadge badge(User user); }")
                .fails(207, "via = ", "No function named 'label'");
    }

    @Test
    void aGoalMaySpreadAPartOverItsResult() {
        Program.of(
                        USERS
                                + "record In(User user, String note) {} @Integration interface M { @Field(target = \".\", value = \"user\") View view(In in); }")
                .runs("equal(\"Ada\", new MImpl().view(new In(new User(\"Ada\", \"1\"), \"\")).name);");
    }

    @Test
    void aFunctionAroundAGoalIsNotPassedOverInAnUpdateOrForADottedTarget() {
        String around = USERS + """
                record In(User user, String memo) {} class Out { public View user; public String memo; }
                @Integration interface M {
                    @Field(target = "note", ignore = true) View raw(User user);
                    @Coerces default View view(User user) { View view = raw(user); view.pin = "***"; return view; }
                """;
        Program.of(around + "void update(In in, @Into Out out); }").runs("""
                var out = new Out();
                out.user = new View();
                new MImpl().update(new In(new User("Ada", "1234"), ""), out);
                equal("***", out.user.pin);
                """);
        Program.of(around + "@Field(target = \"user.note\", value = \"memo\")\nOut out(In in); }")
                .fails(205, "user.note", "A function gives all");
    }

    @Test
    void aDottedTargetInAnUpdateStillMakesAndClearsThePart() {
        Program.of(USERS + """
                record In(User user, String memo) {} class Out { public View user; public String memo; }
                @Integration @SuppressWarnings("coax:dropped") interface M {
                    @Field(target = "note", constant = "new") View view(User user);
                    @Field(target = "user.pin", ignore = true) void update(In in, @Into Out out);
                }
                """).runs("""
                var out = new Out();
                var in = new In(new User("Ada", "1234"), "");
                new MImpl().update(in, out);
                equal("new null", out.user.note + " " + out.user.pin);
                out.user.note = "old";
                new MImpl().update(in, out);
                equal("old", out.user.note);
                new MImpl().update(new In(null, ""), out);
                equal(null, out.user);
                """);
    }
}
