package dev.coax.processor;

import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The code, place and words of each diagnostic about annotations. */
class MisuseTest {
    private static Program goal(String annotations) {
        return Program.of("""
                enum Tier { FREE } record A(String day, String tier, String n, String text) {} record B(LocalDate day, Tier tier, int n, String text) {}
                @Integration interface M {
                  %s B convert(A a);
                }
                """.formatted(annotations));
    }

    @Test
    void notAFunction() {
        Program.of("class F {\n @Coerces static F of(int a, int b) { return null; } }")
                .fails(201, "@Coerces", "F.of", "one argument");
        Program.of("class F {\n @Coerces private static F of(int a) { return null; } }")
                .fails(201, "@Coerces", "private");
        Program.of("class F {\n @Coerces(always = true) static F of(int a) { return null; } }")
                .fails(201, "@Coerces", "always");
    }

    @Test
    void aPropertyThatTheMessageHasUnderAnotherName() {
        Program.of("record C(String name, int age) {}\n@Coerces(to = C.class) record Dto(String fullName, int age) {}")
                .fails(103, "record Dto", "fix: @Field(\"name\") on fullName, or");
        Program.of("""
                record C(int a, int b) {} record I(int n, C customer) {}
                @Coerces(to = I.class) record Dto(int n, long customerId) {}
                """).fails(103, "record Dto", "if customerId is a link, @Identifier(C.class) on it");
    }

    @Test
    void aMessageInPlaceOfItsType() {
        Program.of("""
                record C(int a, int b) {} @Coerces(to = C.class) record Dto(int a, int b) {}
                @Connector(messages = Dto.class) interface S { dev.coax.runtime.ReadRepository<Dto> all(); }
                """).fails(301, "@Connector", "itself one of its messages", "that Dto converts to");
    }

    @Test
    void aScalarFunctionThatNothingNames() {
        Program.of("class F {\n @Coerces static String trim(String s) { return s; } }")
                .fails(202, "@Coerces", "F.trim", "via = \"trim\"", "always = true");
    }

    @Test
    void aDeclarationThatCannotBeCarriedOut() {
        Program.of("\n@Integration class M {}").fails(203, "@Integration", "cannot be implemented");
        Program.of("\n@Coerces record A() {}").fails(203, "@Coerces", "names no type", "to = …");
        Program.of("\n@Coerces(to = String.class) record A<T>() {}").fails(203, "@Coerces", "generic");
        Program.of("@Integration interface M {\n <T> T f(T a, T b); }").fails(203, "T f", "M.f is not a goal");
        Program.of("""
                record C(int a, int b) {} record I(int n, C c) {} record Dto(int n, @Identifier(C.class) String cId) {}
                @Integration interface M { I convert(Dto d); }
                """).fails(203, "I convert", "Links");
    }

    @Test
    void aPathThatNamesNothing() {
        goal("@Field(target = \"text\", value = \"txet\")")
                .fails(204, "@Field", "A has no property 'txet'", "it has day, tier, n, text");
        goal("@Field(target = \"texts\", value = \"text\")")
                .fails(204, "@Field", "B has no property 'texts'", "write 'text'");
        goal("@Field(target = \"text\", value = \"\")").fails(204, "@Field", "no property ''");
    }

    @Test
    void anOptionThatIsMalformedOrHasNoEffect() {
        goal("@Field(target = \"day\", format = \"YYYY-MM-dd\")").fails(205, "@Field", "YYYY");
        goal("@Field(target = \"day\", zone = \"Mars/Olympus\")").fails(205, "@Field", "Mars/Olympus");
        goal("@Field(target = \"text\", format = \"dd\")").fails(205, "@Field", "A.text");
        goal("@Field(target = \"text\", ignore = true, orElse = \"\")").fails(205, "@Field", "ignored");
        goal("@Field(target = \"n\", orElse = \"1\") @Field(target = \"n\", orElse = \"2\")")
                .fails(205, "@Field", "different orElse");
        Program.of("record A(\n@Field(target = \"x\") int n) {}").fails(205, "@Field", "target is for");
    }

    @Test
    void aLiteralThatIsNotAValue() {
        goal("@Field(target = \"n\", orElse = \"1.5\")").fails(206, "@Field", "\"1.5\"");
        goal("@Field(target = \"n\", orElse = \"\")").fails(206, "@Field", "\"\"");
        goal("@Field(target = \"day\", orElse = \"2023-02-29\")").fails(206, "@Field", "2023-02-29");
        goal("@Field(target = \"tier\", orElse = \"gold\")").fails(206, "@Field", "is not one of FREE");
    }

    @Test
    void aViaThatNamesNothingOrLacksItsBack() {
        goal("@Field(target = \"text\", via = \"shout\")").fails(207, "@Field", "'shout'", "uses");
        Program.of("""
                record B(String s, int n) {}
                @Coerces(to = B.class, from = B.class) record A(int n,
                    @Field(via = "loud") String s) { static String loud(String s) { return s; } }
                """).fails(207, "@Field", "back = ");
    }

    @Test
    void anIdentifierThatCannotWork() {
        Program.of("record A(\n@Identifier(String.class) String ownerId) {}")
                .fails(208, "@Identifier", "cannot point at String");
        Program.of("record B(int x, int y) {} @Coerces(from = B.class) record A(int x, int y,\n@Identifier long id) {}")
                .fails(208, "@Identifier", "make it a Long");
    }

    @Test
    void aTypeThatNeverAppears() {
        Assertions.assertThat(Program.of(
                                "record A(Later x) {} record B(Later x) {} @Integration interface M { B convert(A a); }")
                        .errors())
                .anyMatch(error -> error.startsWith("[COAX209] Cannot find Later"));
    }

    @Test
    void aTypeFromALaterRoundIsWaitedFor() {
        Program.of(
                        "record A(String n, String m) {} @Coerces(to = Later.class) record C(int n, int m) {} @Integration interface M { Later convert(A a); }")
                .with(new LaterWriter("package p; record Later(int n, int m) {}"))
                .runs("equal(CCoercions.toLater(new C(1, 2)), new MImpl().convert(new A(\"1\", \"2\")));");
    }

    @Test
    void whatGeneratedCodeCannotReach() {
        Program.of("class O {\n @Coerces(to = String.class) private record A(int n) {} }")
                .fails(210, "@Coerces", "O.A is private");
        Program.of("\n@Integration interface M { q.Tag parse(String s); }")
                .and("q.Tag", "public record Tag(String s) { @Coerces static Tag of(String s) { return new Tag(s); } }")
                .fails(210, "Tag parse", "Tag.of is not accessible from package 'p'");
    }

    @Test
    void aClassThatHasTheGeneratedName() {
        Program.of("class MImpl {}\n@Integration interface M { long f(int n); }")
                .fails(211, "interface M", "p.MImpl");
    }

    @Test
    void anAnnotationThatWouldBeIgnored() {
        Program.of("class A {\n @Sensitive private String mPin; String getPin() { return mPin; } }")
                .fails(205, "mPin;", "A.mPin", "getter");
        Program.of("record A(int n) {\n @Field(format = \"0\") @Coerces static A of(String s) { return null; } }")
                .fails(205, "@Field", "no effect");
        Program.of("@Integration interface M {\n int pin(@Sensitive String s); }")
                .fails(205, "int pin", "@Sensitive");
    }
}
