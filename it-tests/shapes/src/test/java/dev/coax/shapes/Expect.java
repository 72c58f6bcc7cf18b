package dev.coax.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import jakarta.xml.bind.JAXB;
import java.io.StringReader;
import java.io.StringWriter;

/** The assertions of the programs that tests compile, and their way to and from XML. */
public final class Expect {
    private Expect() {}

    public static void equal(Object expected, Object actual) {
        assertThat(actual).isEqualTo(expected);
    }

    public static void says(String text, String... words) {
        assertThat(text).contains(words);
    }

    /** The call has problems at exactly these paths. Returns the exception's message. */
    public static String problemsAt(Runnable call, String... paths) {
        CoercionException thrown = catchThrowableOfType(CoercionException.class, call::run);
        assertThat(thrown).as("a CoercionException").isNotNull();
        assertThat(thrown.problems()).as(thrown.getMessage()).map(Problem::path).containsExactlyInAnyOrder(paths);
        return thrown.getMessage();
    }

    /** What JAXB reads from these child elements of the shop's namespace. */
    public static <T> T unmarshal(Class<T> type, String children) {
        String root = "<r xmlns='urn:shop' xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'>" + children + "</r>";
        return JAXB.unmarshal(new StringReader(root), type);
    }

    /** What is left of an object after JAXB has written it and read it again. */
    public static <T> T throughXml(Class<T> type, T value) {
        StringWriter xml = new StringWriter();
        JAXB.marshal(value, xml);
        return JAXB.unmarshal(new StringReader(xml.toString()), type);
    }
}
