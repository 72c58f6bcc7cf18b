package dev.coax.cli.generate.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coax.Identifier;
import dev.coax.cli.generate.Compiled;
import dev.coax.json.Json;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes JSON to the generated ontology and back. */
public final class ThereAndBack {
    private int lostIds;

    private ThereAndBack() {}

    /** Fails if anything but an id differs, and returns the number of ids that were lost. */
    public static int check(Compiled code, String javaPackage, String name, List<byte[]> items)
            throws ReflectiveOperationException {
        assertThat(items).isNotEmpty();
        Class<?> message = code.type(javaPackage + "." + name + "Json");
        Class<?> concept = code.type(javaPackage + ".ontology." + name);
        Class<?> coercions = code.type(message.getName() + "Coercions");
        Json<?> format = Json.document(message);
        var comparison = new ThereAndBack();
        for (byte[] item : items) {
            Object read = format.read(item);
            Object there = coercions.getMethod("to" + name, message).invoke(null, read);
            comparison.compare(
                    name, read, coercions.getMethod("from" + name, concept).invoke(null, there));
        }
        return comparison.lostIds;
    }

    private void compare(String path, @Nullable Object before, @Nullable Object after)
            throws ReflectiveOperationException {
        switch (before) {
            case Record _
            when after != null && after.getClass() == before.getClass() -> {
                for (RecordComponent part : before.getClass().getRecordComponents()) {
                    Object back = part.getAccessor().invoke(after);
                    if (back == null && part.isAnnotationPresent(Identifier.class)) {
                        lostIds++;
                    } else {
                        compare(path + "." + part.getName(), part.getAccessor().invoke(before), back);
                    }
                }
            }
            case List<?> list
            when after instanceof List<?> other && other.size() == list.size() -> {
                for (int i = 0; i < list.size(); i++) {
                    compare(path + "[" + i + "]", list.get(i), other.get(i));
                }
            }
            case Map<?, ?> map
            when after instanceof Map<?, ?> other && other.keySet().equals(map.keySet()) -> {
                for (Object key : map.keySet()) {
                    compare(path + "[" + key + "]", map.get(key), other.get(key));
                }
            }
            case Optional<?> value
            when after instanceof Optional<?> other -> compare(path, value.orElse(null), other.orElse(null));
            case null, default -> assertEquals(before, after, path);
        }
    }
}
