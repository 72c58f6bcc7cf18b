package dev.coax.migrate.engine;

import dev.coax.migrate.MigrationException;
import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.connect.Filled;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A hash of a value's content that is the same in every JVM. Journals store these, so it must not change. */
final class Fingerprint {
    private static final long FIRST = 0x9E3779B97F4A7C15L;
    private static final long SECOND = 0xC2B2AE3D27D4EB4FL;
    private static final long NULL = 0x6E756C6C6E756C6CL;

    private final long seed;
    private final boolean identifies;
    private long state;
    private @Nullable Set<Object> path;

    private Fingerprint(long seed, boolean identifies) {
        this.identifies = identifies;
        this.seed = seed;
        this.state = seed;
    }

    /** Of these properties of a message. It is never {@link Entries#UNKNOWN}. */
    static long of(List<Filled> properties, Object message) {
        long hash = new Fingerprint(FIRST, false).over(properties, message);
        return hash == Entries.UNKNOWN ? 1 : hash;
    }

    /** Of a value by which a record is known. */
    static long of(@Nullable Object value) {
        Fingerprint print = new Fingerprint(FIRST, true);
        print.add(value);
        return print.state;
    }

    /** Of these properties, in 128 bits: a collision here would join two records. */
    static String wide(List<Filled> properties, Object message) {
        return text(new Fingerprint(FIRST, true).over(properties, message))
                + text(new Fingerprint(SECOND, true).over(properties, message));
    }

    static String text(long hash) {
        return HexFormat.of().toHexDigits(hash);
    }

    /** A property's value. Generated code gives the message itself for one that it has no getter for. */
    @SuppressWarnings("ReferenceEquality")
    static @Nullable Object valueOf(Filled property, Object message) {
        Object value = property.value().apply(message);
        return value == message ? Structures.property(message, property.name()) : value;
    }

    private long over(List<Filled> properties, Object message) {
        for (int i = 0; i < properties.size(); i++) {
            add(valueOf(properties.get(i), message));
        }
        return state;
    }

    private void mix(long value) {
        long mixed = (state ^ value) * FIRST;
        mixed = (mixed ^ (mixed >>> 32)) * SECOND;
        state = (mixed ^ (mixed >>> 29)) + seed;
    }

    private void add(@Nullable Object value) {
        switch (value) {
            case null -> mix(NULL);
            case Long number -> mix(number);
            case String text -> addText(text);
            case Integer number -> mix(number);
            default -> addOther(value);
        }
    }

    private void addOther(Object value) {
        switch (value) {
            case BigDecimal number -> addDecimal(number.stripTrailingZeros());
            case Boolean truth -> mix(truth ? 1 : 0);
            case Double number -> mix(Double.doubleToLongBits(number));
            case Enum<?> constant -> addText(constant.name());
            case LocalDate day -> mix(day.toEpochDay());
            case Instant instant -> addPair(instant.getEpochSecond(), instant.getNano());
            case LocalDateTime time ->
                addPair(time.toLocalDate().toEpochDay(), time.toLocalTime().toNanoOfDay());
            case UUID id -> addPair(id.getMostSignificantBits(), id.getLeastSignificantBits());
            case byte[] bytes -> addBytes(bytes);
            case Optional<?> optional -> add(optional.orElse(null));
            case java.sql.Timestamp time -> add(time.toInstant());
            case TimeZone zone -> addText(zone.getID());
            case Date time -> addDate(time);
            case Calendar time -> {
                add(time.toInstant());
                addText(time.getTimeZone().getID());
            }
            default -> {
                if (Structures.isText(value)) {
                    addText(value.toString());
                } else {
                    addOnce(value);
                }
            }
        }
    }

    private void addOnce(Object value) {
        if (path == null) {
            path = Collections.newSetFromMap(new IdentityHashMap<>(4));
        }
        if (path.add(value)) {
            addParts(value);
            path.remove(value);
        }
    }

    private void addParts(Object value) {
        switch (value) {
            case Set<?> set -> addInAnyOrder(set);
            case Map<?, ?> map -> addInAnyOrder(map.entrySet());
            case Map.Entry<?, ?> entry -> {
                add(entry.getKey());
                add(entry.getValue());
            }
            case Collection<?> elements -> {
                mix(elements.size());
                elements.forEach(this::add);
            }
            default -> addStructure(value);
        }
    }

    private void addStructure(Object value) {
        if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            mix(length);
            for (int i = 0; i < length; i++) {
                add(Array.get(value, i));
            }
            return;
        }
        List<@Nullable Object> parts = Structures.partsOf(value);
        if (parts == null && identifies) {
            // Each run would take the record for a new one.
            throw new MigrationException("Cannot recognise a record by its "
                    + value.getClass().getName() + ", whose fields cannot be read. Give the record an id, or open "
                    + value.getClass().getPackageName() + " to dev.coax.migrate");
        } else if (parts == null) {
            // What cannot be seen into counts as changed every time.
            mix(ThreadLocalRandom.current().nextLong());
        } else {
            addText(value.getClass().getSimpleName());
            parts.forEach(this::add);
        }
    }

    private void addInAnyOrder(Collection<?> elements) {
        long before = state;
        long sum = 0;
        for (Object element : elements) {
            state = seed;
            add(element);
            sum += state;
        }
        state = before;
        addPair(elements.size(), sum);
    }

    @SuppressWarnings("JavaUtilDate") // The SQL subclasses have no toInstant().
    private void addDate(Date time) {
        mix(time.getTime());
    }

    private void addDecimal(BigDecimal number) {
        mix(number.scale());
        if (number.precision() <= 18) {
            mix(number.unscaledValue().longValue());
        } else {
            addBytes(number.unscaledValue().toByteArray());
        }
    }

    private void addPair(long first, long second) {
        mix(first);
        mix(second);
    }

    private void addText(String text) {
        long word = 0;
        for (int i = 0; i < text.length(); i++) {
            word = word << 16 | text.charAt(i);
            if (i % 4 == 3) {
                mix(word);
                word = 0;
            }
        }
        addPair(word, text.length());
    }

    private void addBytes(byte[] bytes) {
        long word = 0;
        for (int i = 0; i < bytes.length; i++) {
            word = word << 8 | (bytes[i] & 0xFF);
            if (i % 8 == 7) {
                mix(word);
                word = 0;
            }
        }
        addPair(word, bytes.length);
    }
}
