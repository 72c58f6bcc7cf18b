package dev.coax.runtime.convert;

import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The rules of protobuf that its Java classes do not enforce. What breaks one is an illegal argument. */
public final class Protobufs {
    private static final long FIRST_SECOND = -62_135_596_800L;
    private static final long LAST_SECOND = 253_402_300_799L;
    private static final long LONGEST = 315_576_000_000L;
    private static final int NANOS_PER_SECOND = 1_000_000_000;

    private Protobufs() {}

    /** What the fields of a {@code Timestamp} mean. */
    public static Instant instant(long seconds, int nanos) {
        check(nanos >= 0 && nanos < NANOS_PER_SECOND, "the nanos of a Timestamp must be from 0 to 999,999,999");
        return Instant.ofEpochSecond(timestampSeconds(seconds), nanos);
    }

    /** The seconds of a {@code Timestamp}. */
    public static long seconds(Instant value) {
        return timestampSeconds(value.getEpochSecond());
    }

    private static long timestampSeconds(long seconds) {
        check(seconds >= FIRST_SECOND && seconds <= LAST_SECOND, "a Timestamp must be in the years 1 to 9999");
        return seconds;
    }

    /** What the fields of a {@code Duration} mean. */
    public static Duration duration(long seconds, int nanos) {
        check(
                nanos > -NANOS_PER_SECOND
                        && nanos < NANOS_PER_SECOND
                        && Long.signum(seconds) * Integer.signum(nanos) >= 0,
                "the nanos of a Duration must be less than a second, with the sign of its seconds");
        return Duration.ofSeconds(durationSeconds(seconds), nanos);
    }

    /** The seconds of a {@code Duration}. Protobuf rounds them toward zero, and the JDK down. */
    public static long seconds(Duration value) {
        return durationSeconds(value.toSeconds() + (nanos(value) < 0 ? 1 : 0));
    }

    /** The nanos of a {@code Duration}, which have the sign of the whole. */
    public static int nanos(Duration value) {
        int nanos = value.toNanosPart();
        return value.isNegative() && nanos > 0 ? nanos - NANOS_PER_SECOND : nanos;
    }

    private static long durationSeconds(long seconds) {
        check(seconds >= -LONGEST && seconds <= LONGEST, "a Duration must be at most 10,000 years long");
        return seconds;
    }

    /** The number that the bits of a {@code uint64} stand for. */
    public static BigInteger unsigned(long bits) {
        return bits < 0 ? BigInteger.valueOf(bits & Long.MAX_VALUE).setBit(63) : BigInteger.valueOf(bits);
    }

    /** The number that the bits of a {@code uint32} stand for. */
    public static long unsigned(int bits) {
        return Integer.toUnsignedLong(bits);
    }

    /** The bits of a {@code uint64}. */
    public static long bits(BigInteger value) {
        check(value.signum() >= 0 && value.bitLength() <= Long.SIZE, "it does not fit a uint64");
        return value.longValue();
    }

    /** The bits of a {@code uint32}. */
    public static int bits(long value) {
        check(value >>> Integer.SIZE == 0, "it does not fit a uint32");
        return (int) value;
    }

    /** Refuses values for two fields of one {@code oneof}, of which a builder would keep only the last. */
    public static void oneOf(String fields, @Nullable Object... values) {
        int present = 0;
        for (Object value : values) {
            present += value == null ? 0 : 1;
        }
        if (present > 1) {
            throw new IllegalArgumentException("only one of " + fields + " may have a value");
        }
    }

    private static void check(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalArgumentException(rule);
        }
    }
}
