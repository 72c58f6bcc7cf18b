package dev.coax.runtime.scalar;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.Locale;

/** The general path for ISO 8601, where the JDK has no formatter that is strict and the same in every version. */
final class IsoFormats {
    /** A date, then as many as there are of a time, an offset and a region. */
    static final DateTimeFormatter DATE_TIME = strict(offset(new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .append(DateTimeFormatter.ISO_LOCAL_DATE)
                    .optionalStart()
                    .appendLiteral('T')
                    .append(DateTimeFormatter.ISO_LOCAL_TIME)
                    .optionalStart())
            .optionalStart()
            .appendLiteral('[')
            .parseCaseSensitive()
            .appendZoneRegionId()
            .appendLiteral(']'));

    /** A time, and its offset if it has one. */
    static final DateTimeFormatter TIME = strict(offset(new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .optionalStart()));

    static final DateTimeFormatter YEAR = strict(new DateTimeFormatterBuilder().appendPattern("uuuu"));
    static final DateTimeFormatter YEAR_MONTH = strict(new DateTimeFormatterBuilder().appendPattern("uuuu-MM"));
    static final DateTimeFormatter MONTH_DAY = strict(new DateTimeFormatterBuilder().appendPattern("--MM-dd"));

    private IsoFormats() {}

    /** Takes +01, +0100 and +01:00, as databases write all three. */
    private static DateTimeFormatterBuilder offset(DateTimeFormatterBuilder builder) {
        return builder.parseLenient().appendOffset("+HH", "Z").parseStrict();
    }

    private static DateTimeFormatter strict(DateTimeFormatterBuilder builder) {
        return builder.toFormatter(Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);
    }
}
