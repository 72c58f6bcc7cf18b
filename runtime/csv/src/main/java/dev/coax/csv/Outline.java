package dev.coax.csv;

import dev.coax.files.spi.Input;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The separator and the header of a file whose columns are not known, as its first rows show them.
 *
 * @param line that of the header, or else of the first row
 */
record Outline(char separator, int line, List<String> names) {
    /**
     * Reads the start of the input.
     *
     * @param hasTitles false if the first row that is not skipped is known to be the header
     */
    static Outline of(Input input, Options options, boolean hasTitles) throws IOException {
        List<String> lines = firstLines(input, options);
        String named = lines.isEmpty()
                ? ""
                : HeaderSearch.separatorNamedBy(lines.getFirst().replaceFirst("[\r\n]+$", ""), options);
        int skipped = Math.max(options.skippedLines, named.length());
        String separators = options.separator == Options.UNSET
                ? named + HeaderSearch.SEPARATORS
                : String.valueOf(options.separator);
        List<Grid> grids = separators
                .chars()
                .distinct()
                .mapToObj(separator -> new Grid(lines, skipped, (char) separator, hasTitles && options.hasHeader))
                .filter(grid -> !grid.isEmpty())
                .toList();
        if (grids.isEmpty()
                || lines.stream()
                        .flatMapToInt(String::chars)
                        .allMatch(c -> Character.isWhitespace(c) || separators.indexOf(c) >= 0)) {
            throw input.fault(0, 0, "The file has no rows");
        }
        Grid grid = best(grids, !named.isEmpty(), input);
        if (!options.hasHeader) {
            List<String> names = IntStream.range(0, grid.width())
                    .mapToObj(HeaderNames::ofPosition)
                    .toList();
            return new Outline(grid.separator, grid.line(), names);
        }
        if (hasTitles && grid.startsWithData()) {
            throw input.fault(
                    grid.line(),
                    0,
                    "The row looks like data, not names. Give noHeader() if there is no header, "
                            + "or else skipLines(...) with the number of lines above it");
        }
        return new Outline(grid.separator, grid.line(), HeaderNames.of(grid.header(), grid.width()));
    }

    private static Grid best(List<Grid> grids, boolean isNamed, Input input) {
        List<Grid> ranked = grids.stream()
                .sorted(Comparator.comparingInt(Grid::fit).reversed())
                .toList();
        Grid best = ranked.getFirst();
        if (!isNamed && best.fit() > 0 && ranked.size() > 1 && ranked.get(1).fit() == best.fit()) {
            throw input.fault(
                    best.line(),
                    0,
                    "Both '" + best.separator + "' and '" + ranked.get(1).separator
                            + "' split every row evenly: give separator(...)");
        }
        return best;
    }

    private static List<String> firstLines(Input input, Options options) throws IOException {
        Text text = new Text(input.bytes(), options, null);
        List<String> lines = new ArrayList<>();
        try {
            long length = 0;
            while (lines.size() - options.skippedLines < HeaderSearch.MOST_LINES
                    && length < 2L * HeaderSearch.MOST_CHARACTERS) {
                String block = text.next();
                if (block == null) {
                    break;
                }
                // A line keeps its end, which may be part of a name in quotes.
                lines.addAll(List.of(block.split("(?<=\n)|(?<=\r)(?!\n)")));
                length += lines.size() > options.skippedLines ? block.length() : 0;
            }
        } catch (CharacterCodingException _) {
            throw input.fault(lines.size() + 1, 0, Text.undecodable(options.charset));
        } catch (Cells.TooLong _) {
            throw input.fault(lines.size() + 1, 0, options.tooLong());
        }
        if (!lines.isEmpty() && lines.getFirst().indexOf('\0') >= 0) {
            throw input.fault(1, 0, Text.undecodable(options.charset));
        }
        if (!lines.isEmpty() && lines.getFirst().charAt(0) == Text.BOM) {
            lines.set(0, lines.getFirst().substring(1));
        }
        return lines;
    }
}
