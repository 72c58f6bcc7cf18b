package dev.coax.benchmarks.compile;

import dev.coax.benchmarks.compile.Model.Choice;
import dev.coax.benchmarks.compile.Model.Conversion;
import dev.coax.benchmarks.compile.Model.Mapper;
import dev.coax.benchmarks.compile.Model.Nested;
import dev.coax.benchmarks.compile.Model.Pair;
import dev.coax.benchmarks.compile.Model.Property;
import dev.coax.benchmarks.compile.Model.Scalar;
import java.io.IOException;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Runs a build's converters on seeded messages, so that two builds can be held to the same results. */
final class Results {
    private final ClassLoader loader;
    private final Random random = new Random(1);

    private Results(ClassLoader loader) {
        this.loader = loader;
    }

    /** For each pair, every value in its result, as text. */
    static List<String> of(Model model, Build build) throws IOException, ReflectiveOperationException {
        List<URL> urls = new ArrayList<>(List.of(build.classes().toUri().toURL()));
        for (Path library : build.libraries()) {
            urls.add(library.toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Results results = new Results(loader);
            List<String> described = new ArrayList<>();
            for (Mapper mapper : model.mappers()) {
                Class<?> type = loader.loadClass(mapper.name() + "Impl");
                Object instance = type.getConstructor().newInstance();
                for (Pair pair : mapper.pairs()) {
                    Object message = results.message(pair);
                    described.add(results.describe(
                            type.getMethod(pair.method(), message.getClass()).invoke(instance, message)));
                }
            }
            return described;
        }
    }

    private Object message(Pair pair) throws ReflectiveOperationException {
        Class<?> type = loader.loadClass(pair.message());
        if (pair.messageIsBean()) {
            Object bean = type.getConstructor().newInstance();
            for (Property property : pair.properties()) {
                Field field = type.getDeclaredField(property.source());
                field.setAccessible(true);
                field.set(bean, value(property.conversion()));
            }
            return bean;
        }
        List<Object> values = new ArrayList<>();
        for (Property property : pair.properties()) {
            values.add(value(property.conversion()));
        }
        return type.getConstructors()[0].newInstance(values.toArray());
    }

    private Object value(Conversion conversion) throws ReflectiveOperationException {
        int number = random.nextInt(20_000);
        if (conversion instanceof Scalar scalar) {
            return switch (scalar) {
                case TEXT -> "text " + number;
                case FLAG -> number % 2 == 0;
                case COUNT, WIDENED -> number;
                case DECIMAL -> BigDecimal.valueOf(number, 2).toString();
                case DATE -> LocalDate.ofEpochDay(number).toString();
                case INSTANT -> Instant.ofEpochSecond(number * 86_399L).toString();
            };
        }
        if (conversion instanceof Choice) {
            return loader.loadClass(conversion.from()).getEnumConstants()[number % Choice.CONSTANTS.size()];
        }
        if (conversion instanceof Nested nested) {
            return nested.isList() ? List.of(message(nested.pair()), message(nested.pair())) : message(nested.pair());
        }
        // The spaces go only if the user's function is called.
        return " " + number + " ";
    }

    private String describe(Object value) throws IllegalAccessException {
        StringJoiner parts = new StringJoiner(", ", "(", ")");
        if (value instanceof List<?> list) {
            for (Object element : list) {
                parts.add(describe(element));
            }
            return parts.toString();
        }
        if (value instanceof Enum<?> || !loader.equals(value.getClass().getClassLoader())) {
            return value.toString();
        }
        for (Field field : value.getClass().getDeclaredFields()) {
            field.setAccessible(true);
            Object held = field.get(value);
            if (held == null) {
                throw new IllegalStateException(field + " got no value");
            }
            parts.add(field.getName() + "=" + describe(held));
        }
        return value.getClass().getSimpleName() + parts;
    }
}
