package dev.coax.csv;

import dev.coax.runtime.scalar.DateStyle;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link Csv}, which changes only a fresh copy. */
final class Options {
    /** A separator or decimal mark that is left to the file. */
    static final char UNSET = 0;

    Charset charset = StandardCharsets.UTF_8;
    char separator = UNSET;
    char decimalMark = UNSET;
    boolean hasHeader = true;
    boolean refusesUnknown;
    boolean writesBom;
    boolean trims;

    /** Whether columns are read as text only because their types are not known yet. */
    boolean isSurvey;

    int skippedLines;
    int maxRowLength = 4_000_000;
    List<String> nullTexts = List.of();
    Map<String, DateStyle> datePatterns = Map.of();

    @Nullable
    Boolean skipsTotals;

    @Nullable
    DateOrder dateOrder;

    @Nullable
    Integer firstShortYear;

    @Nullable
    LocalDate serialDayZero;

    Options copy() {
        Options copy = new Options();
        copy.charset = charset;
        copy.separator = separator;
        copy.decimalMark = decimalMark;
        copy.hasHeader = hasHeader;
        copy.refusesUnknown = refusesUnknown;
        copy.writesBom = writesBom;
        copy.trims = trims;
        copy.isSurvey = isSurvey;
        copy.skippedLines = skippedLines;
        copy.maxRowLength = maxRowLength;
        copy.nullTexts = nullTexts;
        copy.datePatterns = datePatterns;
        copy.skipsTotals = skipsTotals;
        copy.dateOrder = dateOrder;
        copy.firstShortYear = firstShortYear;
        copy.serialDayZero = serialDayZero;
        return copy;
    }

    char separatorOrComma() {
        return separator == UNSET ? ',' : separator;
    }

    /** The most text that a row within the limit may take, with room for its quotes and spaces. */
    int longestRowText() {
        return maxRowLength + 64 * 1024;
    }

    String tooLong() {
        return "The row is longer than " + maxRowLength + " characters, which maxRowLength(...) sets";
    }
}
