package dev.coax.infer.count;

import dev.coax.infer.Addend;
import dev.coax.infer.TextFormat;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/** The strings of one place. */
@SuppressWarnings("EnumOrdinal") // An array of counts is what keeps this cheap.
final class Texts {
    private long count;
    private long empty;

    /** How many had each {@link Spelling}, once any had one. */
    private long @Nullable [] spellings;

    // What finished types brought in, which do not tell their spellings apart.
    private long offsets;
    private long irregular;

    private @Nullable Sample sample;

    Texts(@Nullable Sample sample) {
        this.sample = sample;
    }

    static Texts of(Addend.Str addend, int values) {
        Texts texts = new Texts(Sample.of(addend.values(), values));
        texts.count = addend.count();
        texts.empty = addend.empty();
        texts.offsets = addend.offsets();
        texts.irregular = addend.irregular();
        addend.formats().forEach((format, count) -> texts.add(Spelling.usual(format), count));
        return texts;
    }

    void add(JsonParser parser, Peek peek) {
        int start = peek.start(parser) + 1;
        count++;
        if (start == 0) {
            decode(parser);
        } else if (peek.bytes[start] == '"') {
            empty++;
        } else if (peek.mayHaveFormat(start)) {
            judge(parser, peek, start);
        }
        if (sample != null) {
            sample.add(parser.getString());
        }
    }

    private void judge(JsonParser parser, Peek peek, int start) {
        byte[] text = peek.bytes;
        // An address is checked on the way to its end, unless an escape may be what ends it.
        int end = Urls.end(text, start, text.length - 1);
        if (end >= 0 && text[end] != '\\' && text[end] != '%') {
            add(text[end] == '"' ? Spelling.URL : null, 1);
            return;
        }
        end = peek.stop(start);
        if (end >= 0 && text[end] == '"') {
            add(Formats.of(text, start, end - start), 1);
        } else if (end < 0 || text[end + 1] == 'u' || text[end + 1] == '/') {
            // Other escapes stand for what no format has.
            decode(parser);
        }
    }

    private void decode(JsonParser parser) {
        char[] characters = parser.getStringCharacters();
        int from = parser.getStringOffset();
        int length = parser.getStringLength();
        if (length > Formats.LONGEST_BUT_URL && characters[from] != 'h') {
            return;
        }
        byte[] text = new byte[length];
        for (int i = 0; i < text.length; i++) {
            // No format has a character beyond ASCII.
            text[i] = (byte) Math.min(characters[from + i], 0xFF);
        }
        empty += text.length == 0 ? 1 : 0;
        add(Formats.of(text, 0, text.length), 1);
    }

    private void add(@Nullable Spelling spelling, long more) {
        if (spelling == null) {
            return;
        }
        if (spellings == null) {
            spellings = new long[Spelling.ALL.size()];
        }
        spellings[spelling.ordinal()] += more;
    }

    Texts absorb(Texts other) {
        count += other.count;
        empty += other.empty;
        offsets += other.offsets;
        irregular += other.irregular;
        other.forEach(this::add);
        sample = Sample.merge(sample, other.sample);
        return this;
    }

    Addend freeze() {
        Map<TextFormat, Long> formats = new EnumMap<>(TextFormat.class);
        forEach((spelling, more) -> formats.merge(spelling.format, more, Long::sum));
        long shifted = countOf(Spelling.INSTANT_WITH_OFFSET) + countOf(Spelling.IRREGULAR_WITH_OFFSET);
        long respelled = countOf(Spelling.IRREGULAR_INSTANT)
                + countOf(Spelling.IRREGULAR_WITH_OFFSET)
                + countOf(Spelling.IRREGULAR_LOCAL)
                + countOf(Spelling.IRREGULAR_UUID);
        return new Addend.Str(count, empty, formats, offsets + shifted, irregular + respelled, Sample.freeze(sample));
    }

    private void forEach(ObjLongConsumer<Spelling> action) {
        for (int i = 0; spellings != null && i < spellings.length; i++) {
            if (spellings[i] > 0) {
                action.accept(Spelling.ALL.get(i), spellings[i]);
            }
        }
    }

    private long countOf(Spelling spelling) {
        return spellings == null ? 0 : spellings[spelling.ordinal()];
    }
}
