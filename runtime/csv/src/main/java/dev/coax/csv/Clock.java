package dev.coax.csv;

import java.util.Objects;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Times of day as people write them, with their offsets. */
final class Clock {
    /** A time with minutes or with AM or PM, in lower case. */
    static final String TIME = "(?<hour>\\d{1,2})(?=:| ?[ap]\\.?m)(?<rest>:\\d\\d(?::\\d\\d(?:[.,]\\d+)?)?)?"
            + "(?: ?(?<half>[ap])\\.?m\\.?)? ?(?<utc>z|utc|gmt)?(?<offset>[-+](?:\\d\\d(?::?\\d\\d){0,2}|\\d(?::\\d\\d)?))?";

    private Clock() {}

    /** What matched {@link #TIME}, in ISO 8601; or {@code null} if it has an hour such as 13 AM. */
    static @Nullable String iso(Matcher time) {
        int hour = Integer.parseInt(time.group("hour"));
        String half = time.group("half");
        if (half != null) {
            if (hour < 1 || hour > 12) {
                return null;
            }
            hour = hour % 12 + (half.equals("p") ? 12 : 0);
        }
        String offset = Objects.requireNonNullElse(time.group("offset"), time.group("utc") == null ? "" : "Z");
        // Google's forms save GMT+1.
        if (offset.length() == "+1".length() || offset.indexOf(':') == "+1".length()) {
            offset = offset.charAt(0) + "0" + offset.substring(1);
        }
        return (hour < 10 ? "0" : "")
                + hour
                + Objects.requireNonNullElse(time.group("rest"), ":00").replace(',', '.')
                + offset;
    }
}
