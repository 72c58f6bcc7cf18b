package dev.coax.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.files.Format;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Formats over text, and their problems as text. */
final class Texts {
    static final String XSI = "xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'";

    private Texts() {}

    static <T> T read(XmlBinding<T> binding, String xml) {
        return Xml.document(binding).read(xml.getBytes(UTF_8));
    }

    static <T> List<T> readAll(Format<T> format, String xml) {
        try (Stream<T> all = format.stream(new ByteArrayInputStream(xml.getBytes(UTF_8)), "a.xml")) {
            return all.toList();
        }
    }

    /** The document without its declaration. */
    static <T> String write(XmlBinding<T> binding, T message) {
        return body(new String(Xml.document(binding).write(message), UTF_8));
    }

    static String body(String document) {
        return document.substring(document.indexOf('\n') + 1).strip();
    }

    static List<String> problems(XmlBinding<?> binding, String xml) {
        return problems(() -> readAll(Xml.document(binding), xml));
    }

    static List<String> problems(ThrowingCallable work) {
        CoercionException failure = catchThrowableOfType(CoercionException.class, work);
        assertThat(failure).as("a failure").isNotNull();
        return failure.problems().stream().map(Problem::toString).toList();
    }
}
