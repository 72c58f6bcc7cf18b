package dev.coax.shapes;

import static dev.coax.shapes.Build.COAX;
import static dev.coax.shapes.Build.IMMUTABLES;

import org.junit.jupiter.api.Test;

class ImmutablesTest {
    private static final String PERSON = """
            import org.immutables.value.Value;
            @Value.Immutable public interface Person {
                String name();
                Optional<String> email();
                OptionalInt age();
                @Nullable String nick();
                List<Integer> scores();
                Set<Integer> tags();
                Map<String, Long> counts();
                @Value.Default default String country() { return "NZ"; }
                @Value.Derived default int length() { return name().length(); }
            }""";
    private static final String GOALS = """
            import lib.*;
            record In(String name, String email, String age, String nick, List<String> scores, List<String> tags, Map<String, String> counts, String country) {}
            record Out(String name, String email, String age, String nick, List<String> scores, List<String> tags, Map<String, String> counts, String country, int length) {}
            @Integration interface M {
                Person person(In in); ImmutablePerson immutable(In in); Out out(Person p); Out outOfImmutable(ImmutablePerson p);
                @Field(target = "country", ignore = true) @Field(value = "country", ignore = true) Person defaulted(In in);
            }""";
    private static final String CHECKS = """
            M m = new MImpl();
            In full = new In("ab", "e", "3", "n", List.of("1", "1"), List.of("2"), Map.of("k", "4"), "DE");
            Out out = new Out("ab", "e", "3", "n", List.of("1", "1"), List.of("2"), Map.of("k", "4"), "DE", 2);
            equal(out, m.out(m.person(full)));
            equal(out, m.outOfImmutable(m.immutable(full)));
            equal("NZ", m.defaulted(full).country());
            equal(lib.ImmutablePerson.builder().name("a").build(),
                    m.person(new In("a", null, null, null, List.of(), List.of(), Map.of(), "NZ")));
            problemsAt(() -> m.person(new In("a", null, null, null, List.of(), List.of("2", "02"), Map.of(), "NZ")), "tags[1]");
            says(problemsAt(() -> m.person(new In("a", null, null, null, List.of(), List.of(), Map.of(), null)), ""), "country");
            """;

    @Test
    void theAbstractTypeAndItsImplementationAreTargetsInTheCompilationThatGeneratesThem() {
        Build.with(COAX, IMMUTABLES)
                .source("lib.Person", PERSON)
                .source("p.Types", GOALS)
                .runs(CHECKS);
        Build.with(IMMUTABLES, COAX)
                .source("lib.Person", PERSON)
                .source("p.Types", GOALS)
                .runs(CHECKS);
    }

    @Test
    void theyAreTargetsFromAJar() {
        Build.of(GOALS)
                .using(Build.with(IMMUTABLES).source("lib.Person", PERSON).jar())
                .runs(CHECKS);
    }

    @Test
    void stylesAndNestingAreFollowed() {
        Build.with(COAX, IMMUTABLES).source("p.Types", """
                import org.immutables.value.Value;
                @Coerces(to = {Strict.class, Outer.Inner.class, AbstractPair.class, Own.class, ImmutableStrict.class})
                record A(String name, List<String> tags) {}
                @Value.Immutable @Value.Style(strictBuilder = true, init = "set*") interface Strict { String getName(); List<Integer> getTags(); }
                @Value.Enclosing class Outer { @Value.Immutable interface Inner { String name(); List<Integer> tags(); } }
                @Value.Immutable(builder = false) abstract class AbstractPair { @Value.Parameter abstract String name(); @Value.Parameter abstract List<Integer> tags(); }
                @Value.Immutable interface Own { String name(); List<Integer> tags(); class Builder extends ImmutableOwn.Builder {} }
                @Value.Immutable interface Box<T> { T name(); List<Integer> tags(); }
                @Integration interface M { Box<Character> box(A a); }
                """).runs("""
                A a = new A("n", List.of("1"));
                equal("Strict{name=n, tags=[1]}", ACoercions.toStrict(a).toString());
                equal(ACoercions.toStrict(a), ACoercions.toImmutableStrict(a));
                equal("Inner{name=n, tags=[1]}", ACoercions.toInner(a).toString());
                equal("Pair{name=n, tags=[1]}", ACoercions.toAbstractPair(a).toString());
                equal("Own{name=n, tags=[1]}", ACoercions.toOwn(a).toString());
                equal('n', new MImpl().box(a).name());
                """);
    }

    @Test
    void anImplementationThatNeverComesIsAnError() {
        Build.of("""
                @org.immutables.value.Value.Immutable interface B { String name(); int age(); }
                record A(String name, int age) {}
                @Integration interface M { B b(A a); }
                """).fails(209, "ImmutableB");
    }
}
