package dev.coax.xml.binding;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.scalar.Booleans;
import dev.coax.runtime.scalar.Codes;
import dev.coax.runtime.scalar.Decimals;
import dev.coax.runtime.scalar.Floats;
import dev.coax.runtime.scalar.Integers;
import dev.coax.runtime.scalar.Uuids;
import dev.coax.xml.stax.Tags;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Base64;
import java.util.Calendar;
import java.util.Date;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import javax.xml.datatype.Duration;
import javax.xml.datatype.XMLGregorianCalendar;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/** The types that JAXB has a text for, read by Coax's checked conversions. */
public final class Simples {
    public static final Simple<String> STRING = new Leaf<>((text, in) -> text, (value, out) -> value);
    public static final Simple<Boolean> BOOLEAN = new Leaf<>(Simples::toBoolean, (value, out) -> value.toString());
    public static final Simple<Byte> BYTE =
            new Leaf<>((text, in) -> Integers.toByte(text, in.problems(), ""), (value, out) -> value.toString());
    public static final Simple<Short> SHORT =
            new Leaf<>((text, in) -> Integers.toShort(text, in.problems(), ""), (value, out) -> value.toString());
    public static final Simple<Integer> INTEGER =
            new Leaf<>((text, in) -> Integers.toInt(text, in.problems(), ""), (value, out) -> value.toString());
    public static final Simple<Long> LONG =
            new Leaf<>((text, in) -> Integers.toLong(text, in.problems(), ""), (value, out) -> value.toString());
    public static final Simple<Float> FLOAT = new Leaf<>(Simples::toFloat, (value, out) -> floating(value));
    public static final Simple<Double> DOUBLE = new Leaf<>(Simples::toDouble, (value, out) -> floating(value));

    /** JAXB writes a character as its number. */
    public static final Simple<Character> CHARACTER =
            new Leaf<>(Simples::toCharacter, (value, out) -> Integer.toString(value));

    public static final Simple<BigInteger> BIG_INTEGER = new Leaf<>(
            (text, in) -> Integers.toBigInteger(text, in.problems(), ""),
            (value, out) -> readable(Integers.toText(value), out));
    public static final Simple<BigDecimal> BIG_DECIMAL = new Leaf<>(
            (text, in) -> Decimals.toBigDecimal(text, in.problems(), ""),
            (value, out) -> readable(Decimals.toText(value), out));
    public static final Simple<java.util.UUID> UUID =
            new Leaf<>((text, in) -> Uuids.toUuid(text, in.problems(), ""), (value, out) -> Uuids.toText(value));
    public static final Simple<java.net.URI> URI =
            new Leaf<>((text, in) -> Codes.toUri(text, in.problems(), ""), (value, out) -> Codes.toText(value));
    public static final Simple<byte[]> BYTES =
            new Leaf<>(Simples::toBytes, (value, out) -> Base64.getEncoder().encodeToString(value));
    public static final Simple<QName> QNAME = new Leaf<>(Simples::toName, Simples::name);
    public static final Simple<Duration> DURATION = new Leaf<>(Times::toDuration, (value, out) -> value.toString());
    public static final Simple<XMLGregorianCalendar> XML_CALENDAR = xmlCalendar("");
    public static final Simple<Calendar> CALENDAR = calendar("");
    public static final Simple<Date> DATE = date("");

    private static final Pattern XML_BOOLEAN = Pattern.compile("\\s*(true|false|1|0)\\s*");
    private static final Pattern SPACE = Pattern.compile("[ \t\r\n]+");
    private static final int SHORT_NUMBER = 100;

    private Simples() {}

    private record Leaf<T>(
            BiFunction<String, XmlIn, @Nullable T> parser, BiFunction<T, XmlOut, @Nullable String> printer)
            implements Simple<T> {
        @Override
        public @Nullable T parse(String text, XmlIn in) {
            return parser.apply(text, in);
        }

        @Override
        public @Nullable String print(T value, XmlOut out) {
            return printer.apply(value, out);
        }
    }

    /** A calendar of the XML Schema type, such as {@code date}. */
    public static Simple<XMLGregorianCalendar> xmlCalendar(String type) {
        return new Leaf<>(Times::toXmlCalendar, (value, out) -> Times.print(value, type, out.problems()));
    }

    /** An instant and its offset, as the XML Schema type. */
    public static Simple<Calendar> calendar(String type) {
        return new Leaf<>(Times::toCalendar, (value, out) -> Times.print(value, type, out.problems()));
    }

    /** An instant, as the XML Schema type. */
    public static Simple<Date> date(String type) {
        return new Leaf<>(Times::toDate, (value, out) -> Times.print(value, type, out.problems()));
    }

    /** The text as an {@code xs:token}. */
    static String collapse(String text) {
        return SPACE.matcher(text.trim()).replaceAll(" ");
    }

    private static Boolean toBoolean(String text, XmlIn in) {
        if (in.jaxb != null && !XML_BOOLEAN.matcher(text).matches()) {
            in.problems().add("", text, "is not a boolean (expected true/false or 1/0)");
            return false;
        }
        return text.equals("true") || (!text.equals("false") && Booleans.toBoolean(text, in.problems(), ""));
    }

    private static Float toFloat(String text, XmlIn in) {
        Double special = special(text);
        return special != null ? special.floatValue() : Floats.toFloat(text, in.problems(), "");
    }

    private static Double toDouble(String text, XmlIn in) {
        Double special = special(text);
        return special != null ? special : Floats.toDouble(text, in.problems(), "");
    }

    private static @Nullable Double special(String text) {
        return switch (text.trim()) {
            case "INF", "+INF" -> Double.POSITIVE_INFINITY;
            case "-INF" -> Double.NEGATIVE_INFINITY;
            case "NaN" -> Double.NaN;
            default -> null;
        };
    }

    private static String floating(Number value) {
        return Double.isInfinite(value.doubleValue()) ? value.doubleValue() > 0 ? "INF" : "-INF" : value.toString();
    }

    // A number past the limits of reading is printed at length, or with an exponent.
    private static @Nullable String readable(@Nullable String number, XmlOut out) {
        if (number != null && (number.length() > SHORT_NUMBER || number.indexOf('E') >= 0)) {
            Decimals.toBigDecimal(number, out.problems(), "");
        }
        return number;
    }

    private static Character toCharacter(String text, XmlIn in) {
        int code = Integers.toInt(text, in.problems(), "");
        if (code != (char) code) {
            in.problems().add("", text, "is not the number of a char");
        }
        return (char) code;
    }

    private static byte @Nullable [] toBytes(String text, XmlIn in) {
        String digits = SPACE.matcher(text).replaceAll("");
        try {
            // Without its padding, it may have been cut off.
            if (digits.length() % 4 == 0) {
                return Base64.getDecoder().decode(digits);
            }
        } catch (IllegalArgumentException e) {
            return in.problems().add("", text, "is not Base64");
        }
        return in.problems().add("", text, "is not Base64 in groups of four characters");
    }

    private static @Nullable QName toName(String text, XmlIn in) {
        String name = text.trim();
        int colon = name.indexOf(':');
        String prefix = colon < 0 ? "" : name.substring(0, colon);
        String local = name.substring(colon + 1);
        String uri = in.cursor.event().getNamespaceContext().getNamespaceURI(prefix);
        if (uri == null) {
            return in.problems().add("", text, "has a prefix that is not declared");
        }
        return isName(local, in.problems()) ? new QName(uri, local, prefix) : null;
    }

    private static @Nullable String name(QName name, XmlOut out) {
        return isName(name.getLocalPart(), out.problems()) && out.canHold(name.getNamespaceURI())
                ? out.markup.qualify(name.getNamespaceURI(), name.getLocalPart())
                : null;
    }

    private static boolean isName(String local, Problems problems) {
        try {
            Tags.Name.of("", local);
            return true;
        } catch (IllegalArgumentException e) {
            problems.add("", local, "is not an XML name");
            return false;
        }
    }
}
