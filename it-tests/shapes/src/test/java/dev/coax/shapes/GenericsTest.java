package dev.coax.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GenericsTest {
    private static final String LIBRARY = """
            public class Lib {
                public record Box<T extends BigDecimal>(T value, List<T> more, List<List<T>> rows) {}
                public record Wrap<T>(T content, int size) {}
                public static class Node<T extends Node<T>> {
                    public String name; public T next;
                }
                public static class Leaf extends Node<Leaf> {}
                public record Holder(Box<?> box, List<? extends Wrap<? extends Long>> wraps, List<? super Integer> sink) {}
            }""";

    @Test
    void aWildcardReadsAsItsBoundFromSourceAndFromAJar() {
        String goals = """
                import lib.Lib.*;
                record Flat(String value, List<String> more, List<List<String>> rows) {}
                record Out(Flat box, List<Wrap<String>> wraps, List<Object> sink) {}
                record Link(String name, Link next) {}
                @Integration interface M {
                    Out out(Holder h); Box<?> box(Flat f); Link link(Node<?> n); Leaf leaf(Link l);
                    @Field("box.value") BigDecimal value(Holder h);
                }""";
        String checks = """
                M m = new MImpl();
                Flat flat = new Flat("1.5", List.of("2"), List.of(List.of("3")));
                var holder = new lib.Lib.Holder(m.box(flat), List.of(new lib.Lib.Wrap<>(4L, 1)), List.of(5));
                equal(new Out(flat, List.of(new lib.Lib.Wrap<>("4", 1)), List.of(5)), m.out(holder));
                equal(new BigDecimal("1.5"), m.value(holder));
                Link link = new Link("a", new Link("b", null));
                equal(link, m.link(m.leaf(link)));
                """;
        Build source = Build.of(goals).source("lib.Lib", LIBRARY);
        source.runs(checks);
        Build compiled = Build.of(goals)
                .using(Build.with(Build.COAX).source("lib.Lib", LIBRARY).jar());
        compiled.runs(checks);
        assertThat(compiled.generated()).isEqualTo(source.generated());
    }

    @Test
    void aWildcardThatNoTypeCanStandForIsNotBuilt() {
        assertThat(Build.of("""
                import lib.Lib.*;
                record Link(String name, Link next) {}
                @Integration interface M { Node<?> node(Link l); EnumSet<?> set(List<DayOfWeek> days); }
                """).source("lib.Lib", LIBRARY).errors())
                .hasSize(2)
                .allMatch(error -> error.startsWith("[COAX110]"));
    }

    @Test
    void rawTypesConvertAsWildcards() {
        Build.of("""
                @SuppressWarnings("rawtypes") record A(List items, Map index, lib.Lib.Box box, List<List> rows, Optional maybe) {}
                record Flat(String value, List<String> more, List<List<String>> rows) {}
                record B(Set<Object> items, Map<Object, Object> index, Flat box, List<Set<?>> rows, Object maybe) {}
                @SuppressWarnings("rawtypes") class Old extends HashMap { static final long serialVersionUID = 1; }
                @SuppressWarnings("rawtypes") @Integration interface M {
                    B b(A a); A a(B b); Flat flat(lib.Lib.Box box); Set<Object> set(List list); List list(Set<String> set);
                    List<Object> all(List[] lists); SortedMap<?, ?> sorted(SortedMap map); Map<Object, Object> map(Old old);
                    Hashtable<Object, Object> table(Old old); List<Object> rest(Iterable any); Object some(Optional any);
                }""").source("lib.Lib", LIBRARY).runs("""
                M m = new MImpl();
                B b = new B(Set.of(1), Map.of("k", 2), new Flat("1", List.of("2"), List.of()), List.of(Set.of("x")), "m");
                equal(b, m.b(m.a(b)));
                equal(b.box(), m.flat(m.a(b).box()));
                equal(Set.of(1), m.set(List.of(1)));
                equal(List.of("a"), m.list(Set.of("a")));
                equal(List.of(List.of(1)), m.all(new List<?>[] {List.of(1)}));
                equal(Map.of(1, 2), m.sorted(new TreeMap<>(Map.of(1, 2))));
                equal(Map.of(), m.table(new Old()));
                equal(List.of(1), m.rest(List.of(1)));
                equal(1, m.some(Optional.of(1)));
                """);
    }

    @Test
    void anInnerClassHasTheArgumentsOfTheClassAroundIt() {
        String library = """
                public class Table<K> {
                    public class Row { public K key; public List<Cell<Long>> cells; }
                    public class Cell<V> { public K key; public V value; }
                }""";
        String goals = """
                import lib.Table;
                record CellDto(String key, String value) {}
                record RowDto(String key, List<CellDto> cells) {}
                record Any(Object key, List<Pair> cells) {}
                record Pair(Object key, long value) {}
                @Integration interface M { List<RowDto> rows(List<Table<Integer>.Row> rows); Any any(Table<?>.Row row); }
                """;
        String checks = """
                lib.Table<Integer> table = new lib.Table<>();
                var row = table.new Row();
                var cell = table.new Cell<Long>();
                row.key = 1; row.cells = List.of(cell); cell.key = 2; cell.value = 3L;
                equal(List.of(new RowDto("1", List.of(new CellDto("2", "3")))), new MImpl().rows(List.of(row)));
                equal(new Any(1, List.of(new Pair(2, 3))), new MImpl().any(row));
                """;
        Build.of(goals).source("lib.Table", library).runs(checks);
        Build.of(goals)
                .using(Build.with(Build.COAX).source("lib.Table", library).jar())
                .runs(checks);
        Build.of(
                        "record A(String key, String value) {} @Integration interface M { lib.Table<Long>.Cell<Long> cell(A a); }")
                .source("lib.Table", library)
                .fails(110, "enclosing instance");
    }

    @Test
    void typesThatCompareToThemselvesDoNotDrawInUnrelatedFunctions() {
        Build.of("""
                record Rank(int value, String by) implements Comparable<Rank> { public int compareTo(Rank o) { return value - o.value; } }
                record Other(long value) implements Comparable<Other> { public int compareTo(Other o) { return 0; } }
                record RankDto(String value, String by) {}
                record A(RankDto rank, String name) {}
                record B(Rank rank, String name) {}
                @Integration interface M {
                    B b(A a);
                    @Coerces static Other other(RankDto d) { throw new AssertionError(); }
                    @Coerces static <T extends Comparable<T>> T least(TreeSet<T> all) { throw new AssertionError(); }
                }""").runs("""
                equal(new B(new Rank(1, "b"), "n"), new MImpl().b(new A(new RankDto("1", "b"), "n")));""");
    }

    @Test
    void aStaticMethodThatGivesItsOwnTypeIsNoBuilder() {
        Build.of("""
                class Seq<T> {
                    public T head; public Seq<T> tail;
                    public static <T> Seq<T> empty() { throw new AssertionError(); }
                    public static <T> Seq<T> builder() { throw new AssertionError(); }
                    public Seq<T> build() { throw new AssertionError(); }
                }
                record Cell(String head, Cell tail) {}
                @Integration interface M { Seq<Integer> seq(Cell c); }
                """).runs("""
                equal(2, new MImpl().seq(new Cell("1", new Cell("2", null))).tail.head);""");
    }

    @Test
    void aListWithNoTypeParameterOfItsOwnHasItsSupertypesElements() {
        Build.of("""
                class Numbers extends ArrayList<Integer> { static final long serialVersionUID = 1; }
                @Integration interface M { Numbers numbers(com.google.protobuf.ProtocolStringList texts); List<String> texts(Numbers n); }
                """).runs("""
                M m = new MImpl();
                Numbers numbers = m.numbers(OrderMessage.newBuilder().addTags("7").build().getTagsList());
                equal(List.of(7), numbers);
                equal(List.of("7"), m.texts(numbers));
                """);
    }
}
