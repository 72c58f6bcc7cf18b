package dev.coax.infer.count;

import dev.coax.infer.Addend;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/** The numbers of one place. */
final class Numbers {
    /** A whole number of this many characters fits a {@code long}. */
    private static final int SHORT = 18;

    /** Far from where the scale of a {@code BigDecimal} overflows. */
    private static final int GREATEST_EXPONENT = 1_000_000_000;

    private long ints;
    private long longs;
    private long larger;
    private long decimals;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;

    /** The range of the numbers that are no {@code long}. */
    private @Nullable Range range;

    // A decimal that ranks between these cannot widen the range.
    private long lowestRank = Long.MAX_VALUE;
    private long highestRank = Long.MIN_VALUE;

    private @Nullable Sample sample;

    Numbers(@Nullable Sample sample) {
        this.sample = sample;
    }

    static Numbers of(Addend.Num addend, int values) {
        Numbers numbers = new Numbers(Sample.of(addend.values(), values));
        numbers.ints = addend.ints();
        numbers.longs = addend.longs();
        numbers.larger = addend.larger();
        numbers.decimals = addend.decimals();
        numbers.range().add(addend.min());
        numbers.range().add(addend.max());
        return numbers;
    }

    void addWhole(JsonParser parser) {
        if (parser.getStringLength() > SHORT && parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER) {
            larger++;
            range().add(parser.getDecimalValue());
        } else {
            long value = parser.getLongValue();
            if (value == (int) value) {
                ints++;
            } else {
                longs++;
            }
            min = Math.min(min, value);
            max = Math.max(max, value);
        }
        if (sample != null) {
            sample.add(parser.getString());
        }
    }

    void addDecimal(JsonParser parser, Peek peek) {
        decimals++;
        int length = parser.getStringLength();
        int start = peek.start(parser);
        long rank = start < 0 ? Peek.UNRANKED : peek.rank(start, length);
        if (rank <= lowestRank || rank >= highestRank) {
            if (rank != Peek.UNRANKED) {
                lowestRank = Math.min(lowestRank, rank);
                highestRank = Math.max(highestRank, rank);
            }
            if (!range().add(parser.getStringCharacters(), parser.getStringOffset(), length)) {
                range().add(exact(parser));
            }
        }
        if (sample != null) {
            sample.add(parser.getString());
        }
    }

    private static BigDecimal exact(JsonParser parser) {
        try {
            BigDecimal value = new BigDecimal(parser.getString());
            if (Math.abs((long) value.scale()) <= GREATEST_EXPONENT) {
                return value;
            }
        } catch (NumberFormatException _) {
            // The exponent is past even what an int holds.
        }
        throw Refusal.malformed("A number's exponent is beyond a billion");
    }

    Numbers absorb(Numbers other) {
        ints += other.ints;
        longs += other.longs;
        larger += other.larger;
        decimals += other.decimals;
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
        if (other.range != null) {
            range().absorb(other.range);
        }
        sample = Sample.merge(sample, other.sample);
        return this;
    }

    Addend freeze() {
        Range all = range();
        if (min <= max) {
            all.add(BigDecimal.valueOf(min));
            all.add(BigDecimal.valueOf(max));
        }
        return new Addend.Num(ints, longs, larger, decimals, all.min(), all.max(), Sample.freeze(sample));
    }

    private Range range() {
        if (range == null) {
            range = new Range();
        }
        return range;
    }
}
