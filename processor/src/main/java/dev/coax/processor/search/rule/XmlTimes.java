package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Note;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Builtin;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.ScalarOptions;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.search.Attempt;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * XML's calendars and durations. A calendar holds just the fields of its text, so it converts by the strict rules for
 * ISO 8601 text, which never fall back on the JVM's zone.
 */
final class XmlTimes {
    private static final Name CALENDAR = new Name("javax.xml.datatype", "XMLGregorianCalendar");
    private static final Name DURATION = new Name("javax.xml.datatype", "Duration");

    private final Attempt attempt;
    private final ScalarOptions options;
    private final List<Step> steps = new ArrayList<>();

    private XmlTimes(Attempt attempt) {
        this.attempt = attempt;
        this.options = attempt.hints().options();
    }

    static Optional<Route> apply(Attempt attempt) {
        Type source = attempt.source();
        Type target = attempt.target();
        boolean reads = source.is(CALENDAR) || source.is(DURATION);
        Type own = reads ? source : target;
        Type other = reads ? target : source;
        boolean plain = attempt.hints().options().isEmpty();
        if (own.is(DURATION) && plain && isAny(other, String.class, Duration.class, Period.class)) {
            return one(reads ? Builtin.FROM_XML_DURATION : Builtin.TO_XML_DURATION, target);
        }
        if (!own.is(CALENDAR)) {
            return Optional.empty();
        }
        if (other.is(String.class) && plain) {
            return one(reads ? Builtin.CALENDAR_TEXT : Builtin.TEXT_TO_CALENDAR, target);
        }
        String declared = schemaType(own);
        if (XmlRules.differ(source, target)) {
            return attempt.fail(
                    Failure.ofRoute(Code.NO_ROUTE, "No route", "@Field(via = …) with a function of your own")
                            .because("an xs:" + declared + " is not an xs:" + schemaType(other)));
        }
        Type natural = natural(declared, other);
        if (natural == null || attempt.hints().options().format() != null) {
            return Optional.empty();
        }
        XmlTimes times = new XmlTimes(attempt);
        return Optional.of(new Route.Chain(reads ? times.read(natural) : times.write(natural)));
    }

    private List<Step> read(Type natural) {
        steps.add(new Step.Library(Builtin.CALENDAR_ISO, Type.STRING, options.zone()));
        Type target = attempt.target();
        boolean direct = target.plain().equals(natural) || (isDay(target) && !natural.is(LocalDate.class));
        if (direct) {
            convert(Type.STRING, target, options);
        } else {
            convert(Type.STRING, natural, ScalarOptions.NONE);
            convert(natural, target, between(natural, target));
        }
        return steps;
    }

    private List<Step> write(Type natural) {
        Type source = attempt.source();
        Type written = natural.is(LocalDateTime.class) && options.zone() != null
                ? Type.declared(OffsetDateTime.class)
                : natural;
        convert(source, written, between(source, written));
        convert(written, Type.STRING, ScalarOptions.NONE);
        steps.add(new Step.Library(Builtin.ISO_TO_CALENDAR, attempt.target()));
        return steps;
    }

    // One @Field serves both directions, so a step that has no use for an option is spared it.
    private ScalarOptions between(Type from, Type to) {
        boolean alike = isMoment(from) == isMoment(to);
        if (alike && !isMoment(from)) {
            return isDay(from) ? ScalarOptions.NONE : options;
        }
        if (alike) {
            return new ScalarOptions(null, from.plain().equals(to) ? null : options.zone(), null);
        }
        return options;
    }

    private void convert(Type from, Type to, ScalarOptions given) {
        if (!from.plain().equals(to.plain()) || !given.isEmpty()) {
            Hints hints = new Hints(
                    given,
                    null,
                    null,
                    null,
                    Hints.Mode.VERBATIM,
                    attempt.hints().site());
            steps.add(new Step.Convert(attempt.pair().nested(from, to, hints.tidy())));
        }
    }

    /** The JDK type that has the fields of the schema type, and is nearest to the other side. */
    private static @Nullable Type natural(@Nullable String schemaType, Type other) {
        boolean isTime = isDay(other)
                || isAny(other, LocalTime.class, OffsetTime.class, Year.class, YearMonth.class, MonthDay.class);
        if (schemaType == null || schemaType.equals("anySimpleType")) {
            return !isTime ? null : isMoment(other) ? Type.declared(OffsetDateTime.class) : other.plain();
        }
        Class<?> type = switch (schemaType) {
            case "date" -> isDay(other) ? LocalDate.class : null;
            case "dateTime" -> !isDay(other) ? null : isMoment(other) ? OffsetDateTime.class : LocalDateTime.class;
            case "time" -> only(other, LocalTime.class, OffsetTime.class);
            case "gYear" -> other.unboxed() == Type.Primitive.INT ? Year.class : only(other, Year.class);
            case "gYearMonth" -> only(other, YearMonth.class);
            case "gMonthDay" -> only(other, MonthDay.class);
            default -> null;
        };
        return type == null ? null : Type.declared(type);
    }

    private static @Nullable String schemaType(Type calendar) {
        return ((Type.Declared) calendar).note() instanceof Note.XmlType type ? type.name() : null;
    }

    private static boolean isMoment(Type type) {
        return isAny(type, Instant.class, OffsetDateTime.class, ZonedDateTime.class, Date.class);
    }

    private static boolean isDay(Type type) {
        return isMoment(type) || isAny(type, LocalDate.class, LocalDateTime.class);
    }

    private static boolean isAny(Type type, Class<?>... classes) {
        return only(type, classes) != null;
    }

    private static @Nullable Class<?> only(Type type, Class<?>... classes) {
        return Stream.of(classes).filter(type::is).findFirst().orElse(null);
    }

    private static Optional<Route> one(Builtin operation, Type result) {
        return Optional.of(new Route.Chain(List.of(new Step.Library(operation, result))));
    }
}
