package dev.coax.sample.gitea;

import dev.coax.sample.tracker.State;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Locale;

/** How Gitea spells the tracker's values. */
final class Spellings {
    private static final int LONGEST_TITLE = 255;

    private Spellings() {}

    static String word(State state) {
        return state.name().toLowerCase(Locale.ROOT);
    }

    static boolean isClosed(State state) {
        return state == State.CLOSED;
    }

    static OffsetDateTime noon(LocalDate day) {
        return day.atTime(LocalTime.NOON).atOffset(ZoneOffset.UTC);
    }

    /** Gitea keeps the time that creates a milestone, but moves that of an edit to the end of the day in its own zone. */
    static LocalDate day(OffsetDateTime due) {
        return due.toLocalTime().equals(LocalTime.of(23, 59, 59))
                ? due.toLocalDate()
                : LocalDate.ofInstant(due.toInstant(), ZoneOffset.UTC);
    }

    static String title(String title) {
        if (title.codePointCount(0, title.length()) > LONGEST_TITLE) {
            throw new IllegalArgumentException("Gitea would cut it off at " + LONGEST_TITLE + " characters");
        }
        return title.strip();
    }
}
