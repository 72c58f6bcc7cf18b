package dev.coax.processor;

import dev.coax.processor.RandomClasses.Property;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A seeded program of pairs of types that mostly convert, with awkward names and now and then a misused annotation. It is
 * valid Java. Each declaration has a file of its own, so that those which Coax refuses can be left out.
 */
final class RandomModel {
    private static final List<String> TYPE_NAMES = words(
            "Order Line Item Source Target Problems Objects Keys Changes List Map String Object"
                    + " Optional Exception RuntimeException Override Generated Visit Dates Links Builder Entry T source value item Straße A$B");
    private static final List<String> PROPERTY_NAMES = words(
            "name value source target at e mark problems current changes links item index"
                    + " key entry entries builder part isOpen xValue URL p q java id _x $y größe locale service nameValue before");
    private static final List<String> SCALARS = words(
            "int long byte short char double float boolean java.lang.Integer java.lang.Long"
                    + " java.lang.Boolean java.lang.Double java.lang.Character java.lang.String java.math.BigDecimal java.util.UUID java.time.LocalDate"
                    + " java.time.Instant byte[] java.lang.Object java.lang.Number java.lang.CharSequence java.util.OptionalInt java.lang.Void");
    private static final List<String> HOLDERS = words(
            "java.util.List<%s> java.util.List<%s> java.util.Set<%s> java.util.Collection<?_extends_%s>"
                    + " java.util.List<?_super_%s> java.lang.Iterable<%s> %s[] java.util.stream.Stream<%s> java.util.ArrayDeque<%s> java.util.TreeSet<%s> java.util.List");
    private static final List<String> MAPS = words(
            "java.util.Map<java.lang.String,%s> java.util.TreeMap<java.lang.Integer,%s> java.util.Map<?,?_extends_%s>");
    private static final List<String> OPTIONS = words(
            "value=\"name\" value=\".\" value=\"a..b\" value=\"\" value=\"*\" value=\"source.name\" target=\"name\" target=\"value.item\""
                    + " target=\"\" via=\"convert\" via=\"toString\" via=\"a.\" via=\"\" back=\"convert\" format=\"yyyy\" format=\"#.#\" format=\"'\" zone=\"UTC\" zone=\"Mars\""
                    + " orElse=\"1\" orElse=\"[]\" orElse=\"*/\\\\u0022$L\" constant=\"1\" constant=\"\\n\" ignore=true of=int.class of=java.lang.String[].class"
                    + " clockChange=Field.ClockChange.LATER");
    private static final String STRING = "java.lang.String";

    /** The source of each type, by its name. */
    final Map<String, String> types = new LinkedHashMap<>();

    /** The source of each integration, by its name. */
    final Map<String, String> integrations = new LinkedHashMap<>();

    private final Random random;
    private final int misusePercent;
    private final RandomClasses classes;
    private final List<Pair> structures = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final StringBuilder functions = new StringBuilder();

    private record Pair(String from, String to) {}

    RandomModel(long seed) {
        random = new Random(new Random(seed).nextLong());
        misusePercent = chance(35) ? 8 : 0;
        classes = new RandomClasses(random);
        types.put("q.Box", "public record Box<T>(T content, int count) {}");
        types.put("q.Self", "public class Self<T extends q.Self<T>> { public T next; public int count; }");
        for (int i = 0; i < 3; i++) {
            structure(2);
        }
        connector();
        types.put("q.Service", "public class Service { " + functions + " }");
        for (int i = 0; i < 10; i++) {
            String name = "p.Goals" + i;
            String goal = goal(chance(75) ? pick(structures) : pair(1));
            boolean isClass = chance(25);
            integrations.put(
                    name,
                    "@Integration(uses = q.Service.class%s) public %s Goals%d { %s public abstract %s; }"
                            .formatted(
                                    chance(15) ? ", preserveIdentity = true" : "",
                                    isClass ? "abstract class" : "interface",
                                    i,
                                    (isClass ? "public Goals" + i + "() {} " : "") + (chance(15) ? field() : ""),
                                    goal));
        }
    }

    static String withoutAnnotations(String source) {
        return source.replaceAll("@[\\w.]+(\\([^)]*\\))?", "");
    }

    /** A connector over a message with an id, a link and two random properties. */
    private void connector() {
        Pair a = pair(1);
        Pair b = pair(0);
        Pair linked = pick(structures);
        Pair pair = new Pair(newName(), newName());
        String ways = pick(List.of("to = %s.class", "from = %s.class", "to = %1$s.class, from = %1$s.class"));
        String next = chance(80) ? pair.to() : linked.to();
        types.put(
                pair.from(),
                classes.declare(
                        "@Coerces(uses = q.Service.class, " + ways.formatted(pair.to()) + ") ",
                        pair.from(),
                        List.of(
                                new Property(
                                        "@Identifier ",
                                        pick(List.of(STRING, "java.lang.Long", "java.util.UUID", b.from())),
                                        "id"),
                                new Property("@Identifier(" + next + ".class) ", STRING, "nextId"),
                                new Property("", a.from(), "source"),
                                new Property("", b.from(), "wiring"))));
        types.put(
                pair.to(),
                classes.declare(
                        "",
                        pair.to(),
                        List.of(
                                new Property("", next, "next"),
                                new Property("", a.to(), "source"),
                                new Property("", b.to(), "wiring"))));
        String repository =
                ways.contains("to") ? ways.contains("from") ? "IdRepository" : "ReadRepository" : "WriteRepository";
        types.put(
                "p.System0",
                "@Connector(messages = %s.class) public interface System0 { %s<%s> %s(); }"
                        .formatted(pair.from(), repository, pair.to(), pick(PROPERTY_NAMES)));
    }

    private static List<String> words(String text) {
        return Stream.of(text.split(" ", -1))
                .map(word -> word.replaceAll("_(extends|super)_", " $1 "))
                .toList();
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private <T> T pick(List<T> from) {
        return from.get(random.nextInt(from.size()));
    }

    private String newName() {
        String name = (chance(50) ? "p." : "q.") + pick(TYPE_NAMES);
        // Two names that differ in case alone would be one file on some systems.
        return names.add(name.toLowerCase(Locale.ROOT)) ? name : name + types.size() + "_" + random.nextInt(1_000_000);
    }

    private String goal(Pair pair) {
        String context = chance(85) ? ", @Context java.util.Locale locale" : "";
        String from = pair.from();
        String to = pair.to();
        String name =
                pick(List.of("convert", "name", "to" + RandomClasses.simple(to).replaceAll("\\W", "")));
        String into = chance(50) ? "@Into " : "@Into(skipNulls = true) ";
        String map = pick(
                List.of("java.util.Map<java.lang.String, ?>", "java.util.HashMap<java.lang.String, java.lang.String>"));
        return switch (random.nextInt(12)) {
            case 0 -> "void %s(%s a, %s b%s)".formatted(name, from, into + to, context);
            case 1, 2 -> "%s %s(%s b, %s a%s)".formatted(to, name, into + to, from, context);
            case 3 ->
                "%s %s(%s source, %s %s%s)"
                        .formatted(to, name, from, pair(0).from(), pick(List.of("value", "at", "p", "java")), context);
            case 4 -> "%s %s(%s a%s)".formatted(to, name, map, context);
            case 5 -> "%s %s(%s a%s)".formatted(map, name, from, context);
            case 6 -> "%s %s(%s a, %s b%s)".formatted(to, name, map, into + to, context);
            case 7 ->
                "java.util.Optional<%s> %s(%s a%s) throws java.io.IOException"
                        .formatted(boxed(to), name, from, context);
            default ->
                "%s %s(%s %s a%s)"
                        .formatted(to, name, misuse("@Into", "@Context", "@Sensitive", field()), from, context);
        };
    }

    private String field() {
        Map<String, String> options = new TreeMap<>();
        for (int i = random.nextInt(3); i >= 0; i--) {
            String option = pick(OPTIONS);
            options.put(option.substring(0, option.indexOf('=')), option);
        }
        return "@Field(" + String.join(", ", options.values()) + ") ";
    }

    private String misuse(String... annotations) {
        return chance(misusePercent) ? pick(List.of(annotations)) + " " : "";
    }

    private Pair pair(int depth) {
        return switch (random.nextInt(depth == 0 ? 8 : 20)) {
            case 0, 1 -> both(pick(SCALARS));
            case 2 -> new Pair(STRING, pick(SCALARS.subList(0, 18)));
            case 3 -> new Pair(pick(SCALARS.subList(0, 18)), STRING);
            case 4 -> new Pair(pick(SCALARS.subList(0, 4)), pick(SCALARS.subList(0, 10)));
            case 5 -> enums();
            case 6 -> function();
            case 7 -> structures.isEmpty() ? both(STRING) : pick(structures);
            case 8, 9, 10 -> inside(pair(depth - 1), pick(HOLDERS), pick(HOLDERS));
            case 11 -> inside(pair(depth - 1), pick(MAPS), pick(MAPS));
            case 12 -> inside(pair(depth - 1), chance(50) ? "java.util.Optional<%s>" : "%s", "java.util.Optional<%s>");
            case 13 -> inside(pair(depth - 1), "java.util.Optional<? extends %s>", "%s");
            case 14 ->
                inside(
                        pair(depth - 1),
                        pick(List.of("q.Box<%s>", "q.Box<? extends %s>")),
                        pick(List.of("q.Box<%s>", "q.Box<? extends %s>", "q.Box")));
            case 15 -> chance(30) ? new Pair(pair(0).from(), pick(List.of(pair(0).to(), "q.Self<?>"))) : families();
            default -> structure(depth - 1);
        };
    }

    private static Pair both(String type) {
        return new Pair(type, type);
    }

    private static Pair inside(Pair pair, String from, String to) {
        return new Pair(
                from.formatted(from.contains("<") ? boxed(pair.from()) : pair.from()),
                to.formatted(to.contains("<") ? boxed(pair.to()) : pair.to()));
    }

    private static String boxed(String type) {
        return switch (type) {
            case "int" -> "java.lang.Integer";
            case "char" -> "java.lang.Character";
            default -> type.matches("[a-z]+") ? "java.lang." + RandomClasses.capital(type) : type;
        };
    }

    private Pair enums() {
        Pair pair = new Pair(newName(), newName());
        types.put(
                pair.from(),
                "public enum %s { A, %s%s b_c, source }"
                        .formatted(
                                RandomClasses.simple(pair.from()),
                                chance(20) ? "@Field(\"A\") " : "",
                                misuse(field())));
        types.put(
                pair.to(),
                "public enum %s { A, BC, %s }"
                        .formatted(RandomClasses.simple(pair.to()), chance(20) ? "@Field(\"*\") OTHER" : "SOURCE"));
        return chance(60) ? pair : chance(50) ? new Pair(STRING, pair.to()) : new Pair(pair.from(), STRING);
    }

    private Pair function() {
        String from = pick(List.of(STRING, "long", "java.time.LocalDate"));
        String name = newName();
        String simple = RandomClasses.simple(name);
        String head = "@Coerces%s public ".formatted(misuse("(always = true)", "(to = int.class)", "@Factory"));
        String tail = "(%s raw%s)%s"
                .formatted(
                        from,
                        chance(25) ? ", @Context java.util.Locale locale" : "",
                        pick(List.of("", "", " throws java.io.IOException", " throws java.lang.Throwable")));
        String made = "new " + simple + "()";
        String own = switch (random.nextInt(4)) {
            case 0 -> head + simple + tail + " {}";
            case 1 -> head + "static " + simple + " of" + tail + " { return " + made + "; }";
            case 2 ->
                head + "static java.util.Optional<" + simple + "> convert" + tail
                        + " { return java.util.Optional.empty(); }";
            default -> {
                functions.append("%s%s make%d%s { return new %2$s(); } ".formatted(head, name, types.size(), tail));
                yield "";
            }
        };
        types.put(name, "public class %1$s { public %1$s() {} %2$s }".formatted(simple, own));
        return new Pair(from, name);
    }

    private Pair families() {
        Pair pair = new Pair(newName(), newName());
        Pair part = pair(0);
        String family =
                "public sealed interface %1$s { record One(%2$s a, int b) implements %1$s {} record Two() implements %1$s {} }";
        types.put(pair.from(), family.formatted(RandomClasses.simple(pair.from()), part.from()));
        types.put(pair.to(), family.formatted(RandomClasses.simple(pair.to()), part.to()));
        return pair;
    }

    private Pair structure(int depth) {
        Pair pair = new Pair(newName(), newName());
        // It is listed before its properties are chosen, so that they may lead back to it.
        structures.add(pair);
        List<Property> from = new ArrayList<>();
        List<Property> to = new ArrayList<>();
        List<String> available = new ArrayList<>(PROPERTY_NAMES);
        for (int i = 2 + random.nextInt(3); i > 0; i--) {
            String name = available.remove(random.nextInt(available.size()));
            Pair types = pair(depth);
            boolean renamed = chance(15);
            String wrong = misuse(
                    field(),
                    field(),
                    field(),
                    "@Identifier",
                    "@Identifier(" + pick(structures).to() + ".class)",
                    "@Identifier(int.class)",
                    "@Row.Column(\"\")");
            boolean onSource = chance(50);
            from.add(new Property(
                    (renamed ? "@Field(\"" + name + "\") " : "") + (onSource ? wrong : ""),
                    types.from(),
                    renamed ? name + "Too" : name));
            to.add(new Property(
                    (chance(10) ? "@Sensitive " : "")
                            + (chance(5) ? "@java.lang.Deprecated " : "")
                            + (onSource ? "" : wrong),
                    types.to(),
                    name));
        }
        if (chance(15)) {
            // A part that is flat on one side.
            String part = newName();
            Pair types = pair(0);
            this.types.put(
                    part,
                    classes.declare(
                            "", part, List.of(new Property("", types.to(), "a"), new Property("", "int", "b"))));
            from.addAll(List.of(new Property("", types.from(), "flatA"), new Property("", "int", "flatB")));
            to.add(new Property("", part, "flat"));
        }
        String marks = chance(8)
                ? "@Coerces(to = " + pair.to() + ".class, uses = q.Service.class) "
                : misuse(
                        "@Coerces",
                        "@Integration",
                        "@Row",
                        "@Connector(messages = {int.class, " + pair.to() + ".class})",
                        "@Coerces(from = {void.class, int[].class})",
                        field());
        types.put(pair.from(), classes.declare(marks, pair.from(), from));
        types.put(pair.to(), classes.declare(chance(20) ? "@NullMarked " : "", pair.to(), to));
        return pair;
    }
}
