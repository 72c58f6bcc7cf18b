package dev.coax.migrate.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.UUID;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Gathers records into one block of a journal. docs/migrations.md gives the format. */
final class BlockWriter {
    static final int HEADER = 17;
    static final int NOTE = 0x80;
    static final int NO_NOTE = 0x81;
    static final int SECTION = 0x82;
    static final int HAS_TARGET = 0x10;
    static final int HAS_HELD = 0x20;

    private static final int FULL = 1 << 19;
    private static final int LONGEST_NUMBER = 10;

    private ByteBuffer buffer = ByteBuffer.allocate(1 << 12).position(HEADER);
    private @Nullable String section;
    private long lastKey;
    private long lastTarget;

    boolean isEmpty() {
        return buffer.position() == HEADER;
    }

    boolean isFull() {
        return buffer.position() >= FULL;
    }

    void note(String name, @Nullable String value) {
        number(value == null ? NO_NOTE : NOTE);
        text(name);
        if (value != null) {
            text(value);
        }
    }

    /** Writes an entry as it is now, but with these flags and, unless it exists, this time. */
    void entry(Entries entries, int entry) {
        int flags = (int) entries.table.get(entry, Entries.FLAGS) & Entries.STORED;
        long hash = entries.hash(entry);
        if (!entries.section.equals(section)) {
            section = entries.section;
            number(SECTION);
            text(section);
        }
        long target = entries.table.get(entry, Entries.TARGET);
        boolean hasTarget = (flags & Entries.EXISTS) != 0 && target != Entries.NO_ID;
        boolean hasHeld = entries.held(entry) != hash;
        number(flags | (hasTarget ? HAS_TARGET : 0) | (hasHeld ? HAS_HELD : 0));
        lastKey = id(entries, entries.table.packedKey(entry), lastKey);
        if (hasTarget) {
            lastTarget = id(entries, target, lastTarget);
        } else if (Entries.hasTime(flags)) {
            number(entries.since(entry));
        }
        room(2 * Long.BYTES).putLong(hash);
        if (hasHeld) {
            buffer.putLong(entries.held(entry));
        }
    }

    /** Ends the block, and starts the next. A base block needs none before it. */
    byte[] take(UUID journal, boolean isBase) {
        buffer.put(0, (byte) (isBase ? 1 : 0))
                .putLong(1, journal.getMostSignificantBits())
                .putLong(9, journal.getLeastSignificantBits());
        int checksum = checksum(buffer.array(), buffer.position());
        room(Integer.BYTES).putInt(checksum);
        byte[] block = Arrays.copyOf(buffer.array(), buffer.position());
        buffer.position(HEADER);
        section = null;
        lastKey = 0;
        lastTarget = 0;
        return block;
    }

    static int checksum(byte[] block, int length) {
        CRC32C crc = new CRC32C();
        crc.update(block, 0, length);
        return (int) crc.getValue();
    }

    private long id(Entries entries, long packed, long last) {
        if (packed < 0) {
            byte[] bytes = entries.table.texts().bytes(packed);
            number(2L * bytes.length + 1);
            room(bytes.length).put(bytes);
            return last;
        }
        long step = packed - last;
        number(2 * ((step << 1) ^ (step >> 63)));
        return packed;
    }

    private void text(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        number(bytes.length);
        room(bytes.length).put(bytes);
    }

    private void number(long value) {
        room(LONGEST_NUMBER);
        long rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            buffer.put((byte) (rest | 0x80));
        }
        buffer.put((byte) rest);
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(2 * (buffer.capacity() + bytes)).put(buffer.flip());
        }
        return buffer;
    }
}
