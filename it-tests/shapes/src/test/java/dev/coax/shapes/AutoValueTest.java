package dev.coax.shapes;

import static dev.coax.shapes.Build.AUTO_VALUE;
import static dev.coax.shapes.Build.COAX;

import org.junit.jupiter.api.Test;

class AutoValueTest {
    private static final String VALUES = """
            import com.google.auto.value.AutoValue; import com.google.common.collect.*;
            public class Values {
                @AutoValue public abstract static class Person {
                    public abstract String name();
                    public abstract @Nullable String nick();
                    public abstract Optional<Integer> age();
                    public abstract Optional<String> email();
                    public abstract ImmutableList<Long> scores();
                    public abstract ImmutableSet<Integer> tags();
                    public abstract ImmutableMap<String, Integer> counts();
                    public abstract Builder toBuilder();
                    public static Builder builder() { return new AutoValue_Values_Person.Builder(); }
                    @AutoValue.Builder public abstract static class Builder {
                        public abstract Builder setName(String name);
                        public abstract Builder setNick(@Nullable String nick);
                        public abstract Builder setAge(int age);
                        public abstract Builder setEmail(String email);
                        public abstract Builder setEmail(Optional<String> email);
                        public abstract ImmutableList.Builder<Long> scoresBuilder();
                        public Builder addScore(long score) { scoresBuilder().add(score); return this; }
                        public abstract Builder setTags(Iterable<Integer> tags);
                        public abstract Builder setCounts(ImmutableMap<String, Integer> counts);
                        public abstract Person build();
                    }
                }
                @AutoValue public abstract static class Point<T> {
                    public abstract T getX();
                    public abstract boolean isShown();
                    public static <T> Point<T> create(T x, boolean shown) { return new AutoValue_Values_Point<>(x, shown); }
                    public static Point<Integer> create(int x) { return create(x, true); }
                }
            }""";
    private static final String GOALS = """
            import lib.Values.*;
            record PersonDto(String name, String nick, String age, String email, List<String> scores, List<String> tags, Map<String, String> counts) {}
            record PointDto(String x, boolean shown) {}
            @Integration interface M {
                Person person(PersonDto d); PersonDto dto(Person p); Point<Long> point(PointDto d); PointDto dto(Point<Long> p);
            }""";
    private static final String CHECKS = """
            M m = new MImpl();
            PersonDto full = new PersonDto("a", "b", "3", "e", List.of("1", "1"), List.of("2"), Map.of("k", "4"));
            equal(Optional.of(3), m.person(full).age());
            equal(List.of(1L, 1L), m.person(full).scores());
            equal(full, m.dto(m.person(full)));
            PersonDto bare = new PersonDto("a", null, null, null, List.of(), List.of(), Map.of());
            equal(bare, m.dto(m.person(bare)));
            problemsAt(() -> m.person(new PersonDto("a", null, "x", null, Arrays.asList("1", null), List.of("2", "02"), Map.of())),
                    "age", "scores[1]", "tags[1]");
            says(problemsAt(() -> m.person(new PersonDto(null, null, null, null, List.of(), List.of(), Map.of())), ""), "name");
            equal(lib.Values.Point.create(5L, false), m.point(new PointDto("5", false)));
            equal(new PointDto("5", true), m.dto(lib.Values.Point.create(5L, true)));
            """;

    @Test
    void buildersAndFactoriesWorkFromSourceAndFromAJar() {
        Build.with(COAX, AUTO_VALUE)
                .source("lib.Values", VALUES)
                .source("p.Types", GOALS)
                .runs(CHECKS);
        Build.of(GOALS)
                .using(Build.with(AUTO_VALUE).source("lib.Values", VALUES).jar())
                .runs(CHECKS);
    }

    @Test
    void aFactoryThatMaySpeakOfAnotherUnitIsNotGuessedAt() {
        Build.of("""
                final class Heat {
                    private final double degrees; private final String place;
                    private Heat(double degrees, String place) { this.degrees = degrees; this.place = place; }
                    static Heat ofFahrenheit(double degrees, String place) { return new Heat((degrees - 32) / 1.8, place); }
                    double degrees() { return degrees; } String place() { return place; }
                }
                record Reading(double degrees, String place) {}
                @Integration interface M { Heat heat(Reading r); }
                """).fails(110, "no constructor or builder");
    }

    @Test
    void guavasCollectionsAreSourcesAndTargets() {
        Build.of("""
                import com.google.common.collect.*;
                record A(List<String> sorted, Map<String, String> both, Map<String, String> byKey, String[] any, String maybe) {}
                record B(ImmutableSortedSet<Integer> sorted, ImmutableBiMap<String, Integer> both, ImmutableSortedMap<Integer, String> byKey,
                        ImmutableCollection<? extends Long> any, com.google.common.base.Optional<Integer> maybe) {}
                @Integration interface M { B b(A a); A a(B b); }
                """).runs("""
                M m = new MImpl();
                B b = m.b(new A(List.of("10", "9"), Map.of("k", "1"), Map.of("10", "x", "9", "y"), new String[] {"1"}, null));
                equal("B[sorted=[9, 10], both={k=1}, byKey={9=y, 10=x}, any=[1], maybe=Optional.absent()]", b.toString());
                equal(b, m.b(m.a(b)));
                equal("4", m.a(m.b(new A(null, null, null, null, "4"))).maybe());
                problemsAt(() -> m.b(new A(null, Map.of("k", "1", "l", "1"), null, null, null)), "both");
                """);
    }

    @Test
    void whatABuilderPutsInByItselfIsAProblem() {
        Build.with(COAX, AUTO_VALUE).source("p.Types", """
                @com.google.auto.value.AutoValue abstract class Note {
                    abstract Optional<String> text();
                    abstract int n();
                    static Builder builder() { return new AutoValue_Note.Builder().setText("none"); }
                    @com.google.auto.value.AutoValue.Builder abstract static class Builder {
                        abstract Builder setText(String text); abstract Builder setN(int n); abstract Note build();
                    }
                }
                record Form(String text, int n) {}
                @Integration interface M { Note note(Form form); }
                """).runs("""
                equal(Optional.of("a"), new MImpl().note(new Form("a", 1)).text());
                problemsAt(() -> new MImpl().note(new Form(null, 1)), "");
                """);
    }
}
