package dev.coax.http;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the options of the public types have in common. */
final class Checks {
    private Checks() {}

    static int atLeast(int least, int number, String what) {
        if (number < least) {
            throw new IllegalArgumentException(what + " must be at least " + least + ", and is " + number);
        }
        return number;
    }

    static Duration positive(Duration time, String what) {
        if (time.compareTo(Duration.ofMillis(1)) < 0 || time.toDays() > 36_500) {
            throw new IllegalArgumentException(what + " must be from a millisecond to a century, and is " + time);
        }
        return time;
    }

    static String pointer(String pointer) {
        if (!pointer.isEmpty() && !pointer.startsWith("/")) {
            throw new IllegalArgumentException("A JSON pointer starts with a slash: /" + pointer);
        }
        return pointer;
    }

    static <V> Map<String, V> plus(Map<String, V> map, String key, V value) {
        Map<String, V> more = new LinkedHashMap<>(map);
        more.put(key, value);
        return Collections.unmodifiableMap(more);
    }
}
