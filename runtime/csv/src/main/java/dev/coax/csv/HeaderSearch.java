package dev.coax.csv;

import dev.coax.files.spi.Input;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.convert.Names;
import dev.coax.runtime.row.Column;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the first line that names every column, and the separator by which it does. */
final class HeaderSearch {
    static final String SEPARATORS = ",;\t|";
    static final int MOST_CHARACTERS = 1_000_000;

    static final int MOST_LINES = 1000;
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=(.)\"?[,;\t| ]*");

    private final Schema<?> schema;
    private final Options options;
    private final Input input;
    private final Text text;
    private final List<Titles.Line> titles = new ArrayList<>();
    private String separators;
    private String head = "";
    private int position;
    private int line = 1;
    private @Nullable Match best;

    /** A line read as a header. A column that it lacks has a negative position. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    private record Match(int line, String text, char separator, Cells row, int[] indexes, int[] positions, int found) {
        boolean beats(@Nullable Match other) {
            return other == null
                    || found > other.found
                    || (found == other.found && row.count > other.row.count && (found == 0 || line == other.line));
        }
    }

    HeaderSearch(Schema<?> schema, Input input, Text text) {
        this.schema = schema;
        this.options = schema.options;
        this.input = input;
        this.text = text;
        separators = options.separator == Options.UNSET ? SEPARATORS : String.valueOf(options.separator);
    }

    static boolean canSeparate(char c) {
        return c != Options.UNSET && !Character.isLetterOrDigit(c) && "\"'#.-\r\n".indexOf(c) < 0;
    }

    /** Finds the header. With none, it only passes over what is no data. */
    Header find() throws IOException {
        try {
            return search();
        } catch (CharacterCodingException _) {
            throw input.fault((head + '.').lines().count(), 0, Text.undecodable(options.charset));
        } catch (Cells.TooLong _) {
            throw tooLong((head + '.').lines().count());
        }
    }

    /** The number of lines before the data. */
    int linesTaken() {
        return line - 1;
    }

    /** What was read beyond the header. */
    String rest() {
        return head.substring(position);
    }

    List<Titles.Line> titles() {
        return titles;
    }

    private Header search() throws IOException {
        position = has(0) && head.charAt(0) == Text.BOM ? 1 : 0;
        Schema.Known known = schema.lastHeader;
        if (known != null && startsWith(known)) {
            advance(position + known.line().length());
            return known.header();
        }
        while (has(position) && line - options.skippedLines <= MOST_LINES && position < MOST_CHARACTERS) {
            int end = lineEnd(position);
            String candidate = head.substring(position, end);
            // UTF-16 with no BOM is valid UTF-8 as far as it is ASCII.
            if (line == 1 && candidate.indexOf('\0') >= 0) {
                throw input.fault(line, 0, Text.undecodable(options.charset));
            }
            if (line > options.skippedLines && !namesSeparator(candidate)) {
                if (!options.hasHeader) {
                    return Header.declared(schema, separators.charAt(0), breakAt(end));
                }
                Match match = match(candidate);
                if (match == null && candidate.indexOf('"') >= 0) {
                    match = matchWrapped(end);
                }
                if (match != null) {
                    return accept(match);
                }
                titles.add(new Titles.Line(line, candidate));
            }
            advance(position + candidate.length());
        }
        if (!options.hasHeader && !has(position)) {
            return Header.declared(schema, separators.charAt(0), "\r\n");
        }
        throw notFound();
    }

    private boolean startsWith(Schema.Known known) throws IOException {
        int end = position + known.line().length();
        return head.startsWith(known.line(), position)
                && head.startsWith(known.header().lineEnd, end)
                && known.header().lineEnd.equals(breakAt(end));
    }

    /** Takes Excel's line {@code sep=;}. */
    private boolean namesSeparator(String candidate) {
        String named = line > 1 ? "" : separatorNamedBy(candidate, options);
        // A spreadsheet may have saved the file again with another.
        separators = options.separator == Options.UNSET ? named + separators : separators;
        return !named.isEmpty();
    }

    /** The separator that a file's first line names, or no text. */
    static String separatorNamedBy(String candidate, Options options) {
        if (candidate.indexOf('=') < 0) {
            return "";
        }
        Matcher named = SEPARATOR_LINE.matcher(candidate);
        // With no header, a line in quotes is data.
        if (!named.matches()
                || !canSeparate(named.group(1).charAt(0))
                || (!options.hasHeader && candidate.startsWith("\""))) {
            return "";
        }
        return named.group(1);
    }

    /** Tries a header with line breaks in its cells. */
    private @Nullable Match matchWrapped(int firstEnd) throws IOException {
        int end = quotedEnd();
        Match match = end == firstEnd ? null : match(head.substring(position, end));
        if (match == null) {
            return null;
        }
        // A quote in plain text may have led past the header's end, so its cells tell where that is.
        end = firstEnd;
        for (int i = 0; i < match.row.count; i++) {
            for (long lines = (match.row.text(i) + '.').lines().count(); lines > 1; lines--) {
                end = lineEnd(end + breakAt(end).length());
            }
        }
        return match(head.substring(position, end));
    }

    /** The best reading of the line, if that has every column. */
    private @Nullable Match match(String candidate) {
        Match here = null;
        boolean hasAny = false;
        for (int i = 0; i < separators.length(); i++) {
            if (candidate.indexOf(separators.charAt(i)) >= 0) {
                hasAny = true;
                here = better(here, candidate, separators.charAt(i));
            }
        }
        if (!hasAny || here == null || here.found < schema.columns.length) {
            here = better(here, candidate, separators.charAt(0));
        }
        if (here != null && here.beats(best)) {
            best = here;
        }
        return here != null && here.found == schema.columns.length ? here : null;
    }

    private @Nullable Match better(@Nullable Match other, String candidate, char separator) {
        Cells row = candidate.isBlank() ? null : Cells.of(candidate, separator);
        if (row == null || row.firstFilled < 0) {
            return other;
        }
        int[] indexes = schema.indexesOf(row);
        int[] positions = new int[schema.columns.length];
        Arrays.fill(positions, Schema.UNKNOWN);
        int found = 0;
        for (int i = 0; i < row.count; i++) {
            if (indexes[i] != Schema.UNKNOWN && positions[indexes[i]] == Schema.UNKNOWN) {
                positions[indexes[i]] = i;
                found++;
            }
        }
        Match match = new Match(line, candidate, separator, row, indexes, positions, found);
        return match.beats(other) ? match : other;
    }

    private Header accept(Match match) throws IOException {
        Cells row = match.row;
        for (int i = 0; i < row.count; i++) {
            int index = match.indexes[i];
            if (index != Schema.UNKNOWN && match.positions[index] != i) {
                match.positions[index] = choose(index, row, match.positions[index], i);
            }
        }
        int end = position + match.text.length();
        Header header = Header.found(schema, row, match.text, match.positions, match.separator, breakAt(end));
        for (int i = 0; options.refusesUnknown && i < row.count; i++) {
            if (header.columnAt[i] == Schema.UNKNOWN && !row.text(i).isBlank()) {
                throw input.fault(line, i + 1, "No property reads the column " + quote(row.text(i)));
            }
        }
        if (line == 1 && match.text.lines().count() == 1) {
            schema.lastHeader = new Schema.Known(match.text, header);
        }
        while (position <= end && has(position)) {
            advance(lineEnd(position));
        }
        return header;
    }

    /** Of two cells that name a column, the one that does so as it is, where the other has a sign such as % too. */
    private int choose(int index, Cells row, int first, int second) {
        String name = Names.fold(schema.columns[index].name());
        for (int[] pair : new int[][] {{first, second}, {second, first}}) {
            if (Names.fold(row.text(pair[0])).equals(name) && row.text(pair[1]).matches("(?s).*[%#\\p{S}].*")) {
                return pair[0];
            }
        }
        throw input.fault(
                line,
                0,
                "Columns " + (first + 1) + " and " + (second + 1) + ", " + quote(row.text(first)) + " and "
                        + quote(row.text(second)) + ", both match " + schema.columns[index].name());
    }

    private CoercionException notFound() throws IOException {
        Match nearest = best;
        List<String> missing = IntStream.range(0, schema.columns.length)
                .filter(i -> nearest == null || nearest.positions[i] == Schema.UNKNOWN)
                .mapToObj(i -> schema.columns[i].name())
                .toList();
        if (nearest == null) {
            String what =
                    head.replace(Text.BOM, ' ').isBlank() && !has(position) ? "The file is empty, with" : "There is";
            return input.fault(0, 0, what + " no header with the columns " + list(missing));
        }
        // That line may be data, even if a cell of it is a column's name.
        boolean isSecret = Arrays.stream(schema.columns).anyMatch(Column::isSensitive);
        String has = isSecret
                ? ""
                : (nearest.found > 0 ? ". It has " : ". This line has ")
                        + list(nearest.row.filled().stream()
                                .map(HeaderSearch::quote)
                                .toList());
        String lack = nearest.found > 0
                ? "The header has no column " + list(missing)
                : "There is no header with the columns " + list(missing) + "; see noHeader() and separator(...)";
        return input.fault(nearest.line, 0, lack + has);
    }

    /** Whether the text reaches this index, which the head then does too. */
    private boolean has(int index) throws IOException {
        while (index >= head.length()) {
            String more = text.next();
            if (more == null) {
                return false;
            }
            head = head.isEmpty() ? more : head.concat(more);
        }
        return true;
    }

    private int lineEnd(int from) throws IOException {
        int end = from;
        while (has(end) && !Cuts.isLineEnd(head.charAt(end))) {
            end++;
        }
        if (options.hasHeader && end - position > MOST_CHARACTERS) {
            throw tooLong(line);
        }
        return end;
    }

    private CoercionException tooLong(long at) {
        return input.fault(
                at,
                0,
                options.hasHeader
                        ? "The line is longer than the " + MOST_CHARACTERS + " characters that a header may have"
                        : options.tooLong());
    }

    /** The end of the first line at which every quote is closed. */
    private int quotedEnd() throws IOException {
        boolean isOpen = false;
        int end = position - 1;
        do {
            int from = end + 1;
            end = lineEnd(from);
            isOpen ^= head.substring(from, end).chars().filter(c -> c == '"').count() % 2 == 1;
        } while (isOpen && end - position < MOST_CHARACTERS / 100 && has(end + 1));
        return end;
    }

    private String breakAt(int end) throws IOException {
        if (!has(end)) {
            return "\r\n";
        }
        boolean isFeed = head.charAt(end) == '\n';
        return isFeed ? "\n" : head.startsWith("\n", end + 1) ? "\r\n" : "\r";
    }

    private void advance(int end) throws IOException {
        position = has(end) ? end + breakAt(end).length() : end;
        line++;
    }

    private static String list(List<String> names) {
        int shown = Math.min(names.size(), 12);
        return String.join(", ", names.subList(0, shown))
                + (shown < names.size() ? " and " + (names.size() - shown) + " more" : "");
    }

    private static String quote(String name) {
        return '"' + (name.length() > 40 ? name.substring(0, 40) + "..." : name) + '"';
    }
}
