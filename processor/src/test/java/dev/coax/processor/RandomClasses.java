package dev.coax.processor;

import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Spells a class with given properties in one of the ways that people write them. */
final class RandomClasses {
    private final Random random;

    record Property(String annotations, String type, String name) {}

    RandomClasses(Random random) {
        this.random = random;
    }

    static String simple(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    static String capital(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    String declare(String annotations, String name, List<Property> properties) {
        // In a template: the class, then a property's annotations, type, name and capitalised name.
        BiFunction<String, String, String> each = (template, separator) -> properties.stream()
                .map(p -> template.formatted(name, p.annotations(), p.type(), p.name(), capital(p.name())))
                .collect(Collectors.joining(separator));
        String own = simple(name);
        String thrown = random.nextInt(8) == 0 ? " throws java.io.IOException" : "";
        String readable =
                each.apply("%2$s private %3$s %4$s; public %3$s get%5$s()" + thrown + " { return %4$s; }", " ");
        String parameters = each.apply("%3$s %4$s", ", ");
        String assignments = each.apply("this.%4$s = %4$s;", " ");
        String arguments = each.apply("%4$s", ", ");
        String empty = " public " + own + "() {} ";
        String members = switch (random.nextInt(8)) {
            case 0 -> each.apply("%2$s public %3$s %4$s;", " ") + empty;
            case 1 ->
                readable
                        + empty
                        + each.apply("public void set%5$s(%3$s %4$s)" + thrown + " { this.%4$s = %4$s; }", " ");
            case 2 ->
                readable + empty + each.apply("public %1$s set%5$s(%3$s %4$s) { this.%4$s = %4$s; return this; }", " ");
            case 3 -> readable + " public %s(%s)%s { %s }".formatted(own, parameters, thrown, assignments);
            case 4 ->
                readable
                        + " private %1$s(%2$s) { %3$s } @Factory public static %1$s of(%2$s) { return new %1$s(%4$s); }"
                                .formatted(own, parameters, assignments, arguments);
            case 5 ->
                readable
                        + " private %1$s(%2$s) { %3$s } public static Maker builder() { return new Maker(); } public static final class Maker { Maker() {} %5$s public %1$s build() { return new %1$s(%4$s); } }"
                                .formatted(
                                        own,
                                        parameters,
                                        assignments,
                                        arguments,
                                        each.apply(
                                                "private %3$s %4$s; public Maker %4$s(%3$s %4$s) { this.%4$s = %4$s; return this; }",
                                                " "));
            default -> null;
        };
        // Now and then a constructor or the setters are hidden from other packages.
        members = members != null && random.nextInt(12) == 0
                ? random.nextBoolean()
                        ? members.replace("public void set", "void set")
                        : members.replace("public " + own + "(", "protected " + own + "(")
                : members;
        return annotations
                + (members == null
                        ? "public record %s(%s) {}".formatted(own, each.apply("%2$s %3$s %4$s", ", "))
                        : "public class %s { %s }".formatted(own, members));
    }
}
