package dev.coax.shapes;

import static dev.coax.shapes.Build.COAX;
import static dev.coax.shapes.Build.LOMBOK;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LombokTest {
    private static final String BEANS = """
            import lombok.*; import lombok.experimental.Accessors; import lombok.experimental.SuperBuilder;
            public class Beans {
                @Data public static class Mutable { String name; private int xValue; private boolean isActive; private Boolean isNew; }
                @Value public static class Fixed { String name; int xValue; boolean isActive; Boolean isNew; }
                @Value @Builder(toBuilder = true) public static class Built { String name; int xValue; boolean isActive; Boolean isNew; }
                @Data @Accessors(fluent = true) public static class Fluent { private String name; private int xValue; private boolean isActive; private Boolean isNew; }
                @Data @Accessors(chain = true, prefix = "m") public static class Chained { private String mName; private int mXValue; private boolean mActive; private Boolean mIsNew; }
                @Value(staticConstructor = "of") public static class Made { String name; int xValue; boolean isActive; Boolean isNew; }
                @Value @Builder(setterPrefix = "with") public static class Family {
                    String note; @Singular List<String> children; @Singular Set<Integer> ages; @Singular Map<String, Long> entries;
                    @Builder.Default String country = "NZ";
                }
                @Getter @SuperBuilder(toBuilder = true) public abstract static class Animal<T> { private final T tag; @Singular private final List<String> aliases; }
                @Getter @SuperBuilder(toBuilder = true) public static class Dog extends Animal<Long> { private final boolean isGood; }
                @Getter @SuperBuilder public static class Page<T> { private final T first; }
                @Data public static class Renamed { @Field("name") private String title; private final List<Integer> marks = new ArrayList<>(); }
            }""";
    private static final String GOALS = """
            import lib.Beans.*;
            record Plain(String name, int xValue, boolean isActive, Boolean isNew) {}
            record Kin(String note, List<String> children, List<String> ages, Map<String, String> entries) {}
            record Pet(String tag, List<String> aliases, boolean good) {}
            record Named(String name, List<String> marks) {}
            record First(String first) {}
            @Integration interface M {
                Mutable mutable(Plain p); Fixed fixed(Mutable m); Built built(Fixed f); Fluent fluent(Built b);
                Chained chained(Fluent f); Made made(Chained c); Plain plain(Made m);
                @Field(target = "country", ignore = true) Family family(Kin k);
                Dog dog(Pet p); Pet pet(Dog d); Page<Integer> page(First f);
                Renamed renamed(Named n); Named named(Renamed r);
            }""";
    private static final String CHECKS = """
            M m = new MImpl();
            Plain plain = new Plain("a", 7, true, true);
            equal(plain, m.plain(m.made(m.chained(m.fluent(m.built(m.fixed(m.mutable(plain))))))));

            var family = m.family(new Kin("n", List.of("x", "y"), List.of("1", "2"), Map.of("k", "3")));
            equal(lib.Beans.Family.builder().withNote("n").withChild("x").withChild("y").withAge(1).withAge(2)
                    .withEntry("k", 3L).build(), family);
            equal("NZ", family.getCountry());
            problemsAt(() -> m.family(new Kin("n", List.of(), List.of("1", "01"), Map.of())), "ages[1]");

            Pet pet = new Pet("12", List.of("Rex"), true);
            equal(12L, m.dog(pet).getTag());
            equal(pet, m.pet(m.dog(pet)));
            equal(5, m.page(new First("5")).getFirst());

            Named named = new Named("t", List.of("1"));
            equal("t", m.renamed(named).getTitle());
            equal(named, m.named(m.renamed(named)));
            """;

    @Test
    void beansConvertAlikeInEitherProcessorOrderAndFromAJar() {
        Build first = Build.with(COAX, LOMBOK).source("lib.Beans", BEANS).source("p.Types", GOALS);
        first.runs(CHECKS);
        Build second = Build.with(LOMBOK, COAX).source("lib.Beans", BEANS).source("p.Types", GOALS);
        second.runs(CHECKS);
        Build third = Build.of(GOALS)
                .using(Build.with(LOMBOK).source("lib.Beans", BEANS).jar());
        third.runs(CHECKS);
        assertThat(first.generated()).isEqualTo(second.generated()).isEqualTo(third.generated());
    }

    @Test
    void aBuilderGoesBeforeTheConstructorThatWouldSkipItsDefaults() {
        Build.with(COAX, LOMBOK).source("p.Types", """
                record A(String name, int age) {}
                @Coerces(from = A.class) @lombok.Value @lombok.Builder @lombok.AllArgsConstructor
                class B { String name; int age; @Field(ignore = true) @lombok.Builder.Default String country = "NZ"; }
                """).runs("""
                equal(new B("a", 1, "NZ"), BCoercions.fromA(new A("a", 1)));""");
    }

    @Test
    void withoutLomboksProcessorTheBuildFailsRatherThanCopyingNothing() {
        assertThat(Build.of("""
                @lombok.Data class A { private String name; private int age; }
                @lombok.Data class B { private String name; private int age; }
                @Integration interface M { B b(A a); }
                """).errors()).singleElement().asString().contains("COAX110", "nothing that sets them");
    }

    @Test
    void aBuildersOwnPlumbingIsNoPropertyInItsPackage() {
        Build.with(COAX, LOMBOK).source("p.Types", """
                import lombok.experimental.SuperBuilder;
                @lombok.Getter @SuperBuilder(toBuilder = true) class Base { @Field("id") private final long key; }
                @lombok.Getter @SuperBuilder(toBuilder = true) class Middle extends Base { @lombok.Singular private final List<Integer> indices; }
                @Coerces(to = A.class, from = A.class) @lombok.Getter @SuperBuilder(toBuilder = true)
                class Top extends Middle { @lombok.NonNull private final String name; }
                record A(String id, List<String> indices, String name) {}
                record Rename(String name) {}
                @Integration interface M { Top rename(Rename r, @Into Top top); }
                """).runs("""
                A a = new A("1", List.of("2"), "n");
                equal(a, TopCoercions.toA(TopCoercions.fromA(a)));
                equal(new A("1", List.of("2"), "m"), TopCoercions.toA(new MImpl().rename(new Rename("m"), TopCoercions.fromA(a))));
                says(problemsAt(() -> TopCoercions.fromA(new A("1", List.of(), null)), ""), "name");
                """);
    }

    @Test
    void namesThatLombokSpellsAlikeFailTheBuild() {
        assertThat(Build.with(COAX, LOMBOK).source("p.Types", """
                @lombok.Data class A { private int xValue; private int x_value; }
                record B(int xvalue, int other) {}
                @Integration interface M { @Field(target = "other", constant = "1") B b(A a); }
                """).errors())
                .singleElement()
                .asString()
                .startsWith("[COAX104]");
    }
}
