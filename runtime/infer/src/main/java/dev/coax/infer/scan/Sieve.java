package dev.coax.infer.scan;

import dev.coax.infer.Equivalence;
import dev.coax.infer.count.Refusal;
import dev.coax.infer.count.Total;
import dev.coax.infer.count.Walker;
import dev.coax.json.spi.Spaces;
import dev.coax.json.spi.Syntax;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/** Finds the malformed values of a block, by counting it on trial. */
final class Sieve {
    private final Items trial;

    // The block, and a place in it whose line is known.
    private byte[] bytes = {};
    private int from;
    private int to;
    private int known;
    private long knownLine;

    // The value that is being read, the last one that had the start of a line to itself, and the last fault.
    private int value;
    private int leader;
    private int place;

    /** Takes a fault, and how many lines it spoils; returns whether to blank them and go on. */
    interface Verdict {
        boolean skips(Fault fault, int lines);
    }

    Sieve(Plan plan) {
        trial = new Items(
                new Walker(Equivalence.KIND, Total.discarding(plan.limits().paths())), plan.at());
    }

    /** Returns whether what is left of the block is sound. */
    boolean sift(Block block, Verdict verdict) {
        take(block, block.to());
        int at = from;
        for (RuntimeException thrown; (thrown = read(at)) != null; ) {
            at = endOfSpoiled();
            if (!verdict.skips(fault(thrown), linesIn(leader, at))) {
                return false;
            }
            blank(leader, at);
        }
        return true;
    }

    /** The last start of a line before which all is known to be sound or spoiled, whatever follows the window; or -1. */
    int lastCut(Block window) {
        int end = window.to() - 1;
        while (end > window.from() && !Spaces.isLineEnd(window.bytes()[end])) {
            end--;
        }
        take(window, end);
        for (int at = from; at < to; at = endOfSpoiled()) {
            RuntimeException thrown = read(at);
            if (thrown == null || place == to) {
                break;
            }
        }
        int cut = leader - Math.max(0, indent(leader));
        return cut > from ? cut : -1;
    }

    /** Whether the window is the start of one line, which is malformed however it goes on. */
    boolean isOneBadLine(Block window) {
        take(window, window.to());
        return Spaces.lineEnd(bytes, from, to) == to && read(from) != null && place - from < (to - from) / 2;
    }

    private void take(Block block, int end) {
        bytes = block.bytes();
        from = known = leader = block.from();
        to = end;
        knownLine = 0;
    }

    /** Reads up to the first fault, and returns it. */
    private @Nullable RuntimeException read(int start) {
        int at = start;
        while (true) {
            try (JsonParser parser = trial.walker.parser(bytes, at, to)) {
                try {
                    do {
                        value = Spaces.skipSpace(
                                bytes, at + (int) parser.currentLocation().getByteOffset(), to);
                        leader = value < to && indent(value) >= 0 ? value : leader;
                    } while (trial.next(parser));
                    return null;
                } catch (JacksonException | Refusal thrown) {
                    place = Math.clamp(at + Fault.place(thrown, parser).getByteOffset(), value, to);
                    at = Syntax.start(bytes, value, to);
                    if (at <= value) {
                        return thrown;
                    }
                }
            }
        }
    }

    private Fault fault(RuntimeException thrown) {
        knownLine += lineEnds(known, value);
        known = value;
        int end = Spaces.lineEnd(bytes, value, to);
        int next = Spaces.skipSpace(bytes, end, to);
        boolean opensRows = bytes[value] == '[' && Spaces.skipSpace(bytes, value + 1, to) >= end;
        if (place > end
                && (next == to || (bytes[next] == bytes[value] && indent(next) <= indent(value) && !opensRows))) {
            // The parser took the next line of JSON Lines for the rest of this one.
            return new Fault(knownLine, 0, knownLine, Syntax.CUT_OFF, true);
        }
        int start = place;
        while (start > from && !Spaces.isLineEnd(bytes[start - 1])) {
            start--;
        }
        return Fault.of(thrown, knownLine + lineEnds(value, place), place - start + 1, knownLine);
    }

    /** The end of the value's line or, for an indented document, of the document: its parts are not items. */
    private int endOfSpoiled() {
        int end = Spaces.lineEnd(bytes, value, to);
        int depth = indent(leader);
        byte last = lastOfLine(value);
        if ("{[,:".indexOf(last) < 0) {
            return end;
        }
        // The rows of an array need not be indented, but each has a comma before or after it.
        boolean hasRows = last == '[';
        for (int next; (next = Spaces.skipSpace(bytes, end, to)) < to; end = Spaces.lineEnd(bytes, next, to)) {
            boolean followsComma = last == ',';
            last = lastOfLine(next);
            boolean isRow = hasRows && (followsComma || last == ',');
            if (!isRow && indent(next) <= depth && "}]\",".indexOf(bytes[next]) < 0) {
                break;
            }
        }
        return end;
    }

    /** The last byte from here on its line that is not a blank. */
    private byte lastOfLine(int at) {
        int last = Spaces.lineEnd(bytes, at, to) - 1;
        while (last > at && Spaces.isSpace(bytes[last])) {
            last--;
        }
        return bytes[last];
    }

    /** How many blanks stand before this on its line, or -1 if anything else does. */
    private int indent(int at) {
        int start = at;
        while (start > from && (bytes[start - 1] == ' ' || bytes[start - 1] == '\t')) {
            start--;
        }
        return start == from || Spaces.isLineEnd(bytes[start - 1]) ? at - start : -1;
    }

    private int lineEnds(int start, int end) {
        int count = 0;
        for (int at = Spaces.lineEnd(bytes, start, end); at < end; at = Spaces.lineEnd(bytes, at + 1, end)) {
            count += bytes[at] == '\r' && at + 1 < to && bytes[at + 1] == '\n' ? 0 : 1;
        }
        return count;
    }

    private int linesIn(int start, int end) {
        int count = 0;
        for (int at = start; (at = Spaces.skipSpace(bytes, at, end)) < end; at = Spaces.lineEnd(bytes, at, end)) {
            count++;
        }
        return count;
    }

    private void blank(int start, int end) {
        for (int at = start; at < end; at++) {
            bytes[at] = Spaces.isLineEnd(bytes[at]) ? bytes[at] : (byte) ' ';
        }
    }
}
