package dev.coax.processor.search.scalar;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.ScalarOptions;
import dev.coax.runtime.scalar.Zone;
import java.time.DateTimeException;
import java.util.function.Function;

/** Which options a pair of types has a use for. One {@code @Field} serves both directions, so either may use it. */
enum Options {
    NONE(false, false, false),
    FORMAT(true, false, false),
    ZONE(false, true, false),
    ZONE_AND_CLOCK_CHANGE(false, true, true),
    ALL(true, true, true);

    private final boolean format;
    private final boolean zone;
    private final boolean clockChange;

    Options(boolean format, boolean zone, boolean clockChange) {
        this.format = format;
        this.zone = zone;
        this.clockChange = clockChange;
    }

    /** The rule's answer, if every given option has a use and the zone exists. */
    Answer check(Type source, Type target, ScalarOptions given, Function<ScalarOptions, Answer> rule) {
        if (given.format() != null && !format) {
            return noEffect("format", source, target);
        }
        if (given.zone() != null && !zone) {
            return noEffect("zone", source, target);
        }
        if (given.clockChange() != null && !clockChange) {
            return noEffect("clockChange", source, target);
        }
        if (given.zone() != null && !isZone(given.zone())) {
            return Answer.bad(
                    "\"" + given.zone() + "\" is not a zone",
                    "name a region or an offset, such as \"Europe/Berlin\", \"UTC\" or \"+01:00\"");
        }
        Answer answer = rule.apply(given);
        return answer instanceof Answer.Call && given.clockChange() != null && given.zone() == null
                ? Answer.bad("clockChange has no effect without a zone", "add a zone, or remove clockChange")
                : answer;
    }

    private static Answer noEffect(String option, Type source, Type target) {
        return Answer.bad(option + " has no effect between " + source + " and " + target, "remove " + option);
    }

    private static boolean isZone(String id) {
        try {
            Zone.of(id);
            return true;
        } catch (DateTimeException e) {
            return false;
        }
    }
}
