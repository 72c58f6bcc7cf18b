package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.net.URI;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Currency;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Characters, URIs, and the codes of currencies, languages and zones, to and from text. */
public final class Codes {
    private static final Pattern CURRENCY = Pattern.compile("[A-Za-z]{3}");
    private static final String NOT_A_URI = "is not a URI";
    private static final String NOT_A_CURRENCY = "is not a currency code (expected one like EUR)";
    private static final String NOT_A_LANGUAGE = "is not a language tag (expected one like en-GB)";

    private Codes() {}

    /** Reads exactly one character, which may be a space. */
    public static char toChar(@Nullable String text, Problems problems, String at) {
        if (text == null) {
            problems.missing(at);
        } else if (text.length() == 1) {
            return text.charAt(0);
        } else {
            problems.add(at, text, "is not a single char");
        }
        return 0;
    }

    public static @Nullable URI toUri(@Nullable String text, Problems problems, String at) {
        return Refusal.attempt(text, uri -> URI.create(uri.strip()), NOT_A_URI, problems, at);
    }

    public static @Nullable Currency toCurrency(@Nullable String text, Problems problems, String at) {
        return Refusal.attempt(text, Codes::currency, NOT_A_CURRENCY, problems, at);
    }

    public static @Nullable Locale toLocale(@Nullable String text, Problems problems, String at) {
        return Refusal.attempt(text, Codes::locale, NOT_A_LANGUAGE, problems, at);
    }

    public static @Nullable ZoneId toZoneId(@Nullable String text, Problems problems, String at) {
        return Refusal.attempt(
                text, id -> ZoneId.of(id.strip()), "is not a zone (expected one like Europe/Berlin)", problems, at);
    }

    public static @Nullable ZoneOffset toZoneOffset(@Nullable String text, Problems problems, String at) {
        return Refusal.attempt(
                text, id -> ZoneOffset.of(id.strip()), "is not an offset (expected +01:00 or Z)", problems, at);
    }

    public static String toText(char value) {
        return String.valueOf(value);
    }

    public static @Nullable String toText(@Nullable URI value) {
        return value == null ? null : value.toString();
    }

    public static @Nullable String toText(@Nullable Currency value) {
        return value == null ? null : value.getCurrencyCode();
    }

    public static @Nullable String toText(@Nullable ZoneId value) {
        return value == null ? null : value.getId();
    }

    /** Prints a language tag. The JDK leaves ill-formed parts out of one, so such a locale is a problem. */
    public static @Nullable String toText(@Nullable Locale value, Problems problems, String at) {
        if (value == null) {
            return null;
        }
        String tag = value.toLanguageTag();
        return Locale.forLanguageTag(tag).equals(value) ? tag : problems.add(at, value, "has no exact language tag");
    }

    private static Currency currency(String text) {
        String code = text.strip();
        if (!CURRENCY.matcher(code).matches()) {
            throw new Refusal(NOT_A_CURRENCY);
        }
        return Currency.getInstance(code.toUpperCase(Locale.ROOT));
    }

    private static Locale locale(String text) {
        if (text.isBlank()) {
            throw new Refusal(NOT_A_LANGUAGE);
        }
        return new Locale.Builder().setLanguageTag(text.strip()).build();
    }
}
