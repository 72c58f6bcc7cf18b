package dev.coax.processor.search.scalar;

import dev.coax.runtime.scalar.Calendars;
import dev.coax.runtime.scalar.Moments;
import dev.coax.runtime.scalar.Zoned;
import org.jspecify.annotations.Nullable;

/** Conversions between two types of date or time. */
final class TimeRules {
    private TimeRules() {}

    static @Nullable Rule find(Scalar from, Scalar to) {
        if (from.isMoment() && to.isMoment()) {
            return from.hasOwnOffset() || to.hasOwnOffset()
                    ? new Rule(Options.ZONE, options -> betweenMoments(from, to, options.zone()))
                    : Rule.plain(Moments.class, from, to);
        }
        if (from.isMoment() && to == Scalar.LOCAL_TIME) {
            return inZone(Options.ZONE, from, to, "has no time of day");
        }
        if (from.isMoment() && to.isLocalDay()) {
            String lack = to == Scalar.LOCAL_DATE ? "has no calendar day" : "has no local date and time";
            return inZone(Options.ZONE_AND_CLOCK_CHANGE, from, to, lack);
        }
        if (from.isLocalDay() && to.isMoment()) {
            return inZone(Options.ZONE_AND_CLOCK_CHANGE, from, to, "is not an instant");
        }
        boolean yearAndInt = (from == Scalar.YEAR && to == Scalar.INT) || (from == Scalar.INT && to == Scalar.YEAR);
        return yearAndInt || (from.isLocalDay() && to.isLocalDay()) ? Rule.plain(Calendars.class, from, to) : null;
    }

    private static Answer betweenMoments(Scalar from, Scalar to, @Nullable String zone) {
        return zone != null && to.hasOwnOffset()
                ? Answer.Call.of(Zoned.class, from, to, Setting.zone(zone, null))
                : Answer.Call.of(Moments.class, from, to);
    }

    private static Rule inZone(Options uses, Scalar from, Scalar to, String lack) {
        String reason = from.hasOwnOffset()
                ? from.withArticle() + " may have any offset, so " + to.withArticle() + " needs a zone to be in"
                : from.withArticle() + " " + lack + " until a zone is given";
        return new Rule(uses, options -> {
            String zone = options.zone();
            return zone == null
                    ? Answer.needsZone(reason)
                    : Answer.Call.of(Zoned.class, from, to, Setting.zone(zone, options.clockChange()));
        });
    }
}
