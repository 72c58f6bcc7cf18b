package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.cli.generate.tables.Attempt.Fault;
import dev.coax.cli.generate.tables.Attempt.Place;
import dev.coax.csv.CsvSurvey;
import dev.coax.runtime.row.ColumnType;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which types read every cell of one column of a CSV file. */
final class ColumnProfile {
    private static final Set<String> CODE_WORDS = Set.of(
            "zip",
            "zipcode",
            "postcode",
            "postal",
            "plz",
            "phone",
            "telephone",
            "fax",
            "isbn",
            "sku",
            "ean",
            "upc",
            "ssn");
    private static final Set<String> DATE_WORDS = Set.of("date", "dob", "birthday", "birthdate", "day", "timestamp");
    private static final List<ColumnType> DATES =
            List.of(ColumnType.DATE, ColumnType.DATE_TIME, ColumnType.OFFSET_DATE_TIME);
    private static final Pattern DIGITS = Pattern.compile("\\s*\\d*([.,]\\d*)?\\s*");

    /** 3:45 may be how long something took. */
    private static final Pattern SURE_TIME = Pattern.compile("(?i)\\s*(\\d\\d:.*|.*m\\.?\\s*)");

    final String name;

    private final boolean namesDate;
    private final List<Attempt> attempts;

    /** Those that have read every cell so far. */
    private final List<Attempt> fitting;

    private final Numerals numerals = new Numerals();
    private final Set<String> booleanWords = new HashSet<>();
    private final Set<Object> booleans = new HashSet<>();
    private @Nullable Fault nullWord;
    private boolean hasSureTime;
    private boolean hasOffset;
    private long cells;
    private long plainNumbers;

    ColumnProfile(String name, boolean isText, Function<ColumnType, Attempt> attempt) {
        this.name = name;
        List<String> words = Names.words(name);
        namesDate = words.stream().anyMatch(DATE_WORDS::contains);
        boolean namesCode = !words.isEmpty()
                && (CODE_WORDS.contains(words.getLast())
                        || (Set.of("code", "number", "no").contains(words.getLast())
                                && words.stream().anyMatch(CODE_WORDS::contains)));
        Stream<ColumnType> others = Stream.of(ColumnType.DECIMAL, ColumnType.BOOLEAN, ColumnType.UUID, ColumnType.TIME);
        attempts = isText || namesCode
                ? List.of()
                : Stream.concat(DATES.stream(), others).map(attempt).toList();
        fitting = new ArrayList<>(attempts);
    }

    void add(@Nullable String cell, Place place) {
        if (cell == null || cell.isBlank()) {
            return;
        }
        cells++;
        plainNumbers += Numerals.isPlain(cell) ? 1 : 0;
        if (fitting.isEmpty() || cell.replace('\u00a0', ' ').isBlank()) {
            return;
        }
        if (!Character.isDigit(cell.charAt(0)) && CsvSurvey.looksLikeNull(cell)) {
            nullWord = nullWord == null ? new Fault(place, cell.strip(), "may mean no value") : nullWord;
            return;
        }
        for (Attempt attempt : fitting) {
            Object value = attempt.add(cell, place);
            String objection = value == null ? null : objection(attempt.type, cell, value);
            if (objection != null) {
                attempt.refuse(new Fault(place, cell, objection));
            }
        }
        fitting.removeIf(attempt -> !attempt.fits());
    }

    /** Why a cell that reads as this value is not to be taken for one, or {@code null}. */
    private @Nullable String objection(ColumnType type, String cell, Object value) {
        switch (type) {
            case DECIMAL -> {
                return numerals.add(cell, (BigDecimal) value);
            }
            case BOOLEAN -> {
                booleans.add(value);
                booleanWords.add(cell.strip().toLowerCase(Locale.ROOT));
            }
            case UUID -> {
                return value.toString().equals(cell.strip()) ? null : "would be written back in another spelling";
            }
            case TIME -> hasSureTime = hasSureTime || SURE_TIME.matcher(cell).matches();
            case OFFSET_DATE_TIME ->
                hasOffset |= ((OffsetDateTime) value).getOffset().getTotalSeconds() != 0;
            default -> {}
        }
        return DATES.contains(type)
                        && !namesDate
                        && cell.indexOf('-') < 0
                        && DIGITS.matcher(cell).matches()
                ? "is a number"
                : null;
    }

    boolean isEmpty() {
        return cells == 0;
    }

    /** The first cell, such as N/A, that was passed over as it may mean no value. */
    @Nullable
    Fault nullWord() {
        return nullWord;
    }

    /** The type that reads all other cells, if there is one but text. */
    Optional<Attempt> best() {
        return attempts.stream()
                .filter(attempt -> attempt.fits() && attempt.cells() > 0 && isBorneOut(attempt.type))
                .findFirst();
    }

    private boolean isBorneOut(ColumnType type) {
        return switch (type) {
            case DECIMAL -> numerals.areNumbers();
            case TIME -> hasSureTime;
            // F alone may be a sex, and "no" a language.
            case BOOLEAN ->
                booleanWords.stream().noneMatch(DIGITS.asMatchPredicate())
                        && (Set.of("true", "false").containsAll(booleanWords)
                                || (booleans.size() == 2 && booleanWords.size() == 2));
            default -> true;
        };
    }

    /** The cell that ended the type which most cells have, or else the one that had lasted longest. */
    Optional<Fault> nearMiss() {
        boolean isNumeric = plainNumbers * 2 > cells;
        return attempts.stream()
                .filter(attempt -> isNumeric ? attempt.type == ColumnType.DECIMAL : attempt.type != ColumnType.BOOLEAN)
                .filter(attempt ->
                        attempt.fault() != null && (isNumeric || attempt.cells() > 0 || lacksCentury(attempt.fault())))
                .max(Comparator.comparingLong(Attempt::cells))
                .map(Attempt::fault);
    }

    private static boolean lacksCentury(Fault fault) {
        return fault.reason().contains("twoDigitYearsFrom")
                && Character.isDigit(fault.cell().charAt(0));
    }

    Scalar scalar(Attempt attempt) {
        return switch (attempt.type) {
            case DECIMAL -> numerals.scalar();
            case OFFSET_DATE_TIME -> hasOffset ? Scalar.OFFSET_DATE_TIME : Scalar.INSTANT;
            default -> Scalars.of(attempt.type);
        };
    }
}
