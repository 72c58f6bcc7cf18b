package dev.coax.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;

/** Short ways to read JSON that is spelled with single quotes, and to see its problems. */
final class Checks {
    private Checks() {}

    static byte[] json(String text) {
        return text.replace('\'', '"').getBytes(UTF_8);
    }

    static <T> T read(Class<T> type, String text) {
        return Json.document(type).read(json(text));
    }

    static <T> List<T> all(Json<T> format, String text) {
        return all(format, json(text));
    }

    static <T> List<T> all(Json<T> format, byte[] bytes) {
        try (Stream<T> messages = format.stream(new ByteArrayInputStream(bytes), "in")) {
            return messages.toList();
        }
    }

    static <T> String written(Json<T> format, T message) {
        return new String(format.write(message), UTF_8).replace('"', '\'');
    }

    static CoercionException failure(Executable work) {
        return assertThrows(CoercionException.class, work);
    }

    /** Each problem of a document, without its line and column. */
    static List<String> problems(Class<?> type, String text) {
        return failure(() -> read(type, text)).problems().stream()
                .map(it -> new Problem(it.path(), it.value(), it.reason()).toString())
                .toList();
    }

    static String problem(Class<?> type, String text) {
        return String.join("\n", problems(type, text));
    }
}
