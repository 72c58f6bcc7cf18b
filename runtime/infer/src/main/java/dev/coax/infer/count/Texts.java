package dev.coax.infer.count;

import dev.coax.infer.Addend;
import dev.coax.infer.TextFormat;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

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

    void add(char[] text, int from, int length) {
        count++;
        if (length == 0) {
            empty++;
        } else {
            Spelling spelling = Formats.of(text, from, length);
            if (spelling != null) {
                add(spelling, 1);
            }
        }
        if (sample != null) {
            sample.add(new String(text, from, length));
        }
    }

    private void add(Spelling spelling, long more) {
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
