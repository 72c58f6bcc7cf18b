package dev.coax.infer.scan;

import dev.coax.files.spi.Input;
import dev.coax.infer.count.Refusal;
import dev.coax.json.spi.Syntax;
import dev.coax.runtime.Problem;
import java.io.Serializable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;

/**
 * Something wrong in a block. Lines count from 0 at the start of the block, since those before it may still be in work.
 *
 * @param column the column, or 0 if the whole line is meant
 * @param opening the line on which the top-level value starts
 */
record Fault(long line, long column, long opening, String sentence, boolean skippable) implements Serializable {
    static Fault of(RuntimeException thrown, long line, long column, long opening) {
        // The advice in brackets is on options of coax-json.
        String sentence = thrown instanceof JacksonException jacksons
                ? Syntax.sentence(jacksons).replaceFirst(" \\(see \\w+\\)$", "")
                : String.valueOf(thrown.getMessage());
        return new Fault(
                line, column, opening, sentence, !(thrown instanceof Refusal refusal) || refusal.isSkippable());
    }

    /** The fault of a parser that started on this line, in a value that opens on another, or -1 if that is not known. */
    static Fault at(RuntimeException thrown, JsonParser parser, long start, long opening) {
        TokenStreamLocation place = place(thrown, parser);
        long line = start + place.getLineNr() - 1;
        return of(thrown, line, place.getColumnNr(), opening < 0 ? line : opening);
    }

    static TokenStreamLocation place(RuntimeException thrown, JsonParser parser) {
        return thrown instanceof JacksonException jacksons && jacksons.getLocation() != null
                ? jacksons.getLocation()
                : parser.currentTokenLocation();
    }

    Fault tooLongToSkip() {
        return new Fault(line, column, opening, sentence + "; the value is too long to be skipped", false);
    }

    Problem in(String name, long firstLine) {
        String start = opening == line ? "" : " (in the value that starts on line " + (firstLine + opening) + ")";
        return new Problem(Input.place(name, firstLine + line, column), "", null, sentence + start, null);
    }
}
