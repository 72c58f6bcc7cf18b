package dev.coax.migrate.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.migrate.MigrationException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/** Reads one block that {@link BlockWriter} wrote. */
final class BlockReader {
    private final ByteBuffer buffer;

    BlockReader(long number, byte[] block) {
        int end = block.length - Integer.BYTES;
        if (end < BlockWriter.HEADER || ByteBuffer.wrap(block).getInt(end) != BlockWriter.checksum(block, end)) {
            throw new MigrationException("Block " + number + " of the journal is damaged; restore it from a backup");
        }
        buffer = ByteBuffer.wrap(block, BlockWriter.HEADER, end - BlockWriter.HEADER);
    }

    boolean isBase() {
        return buffer.get(0) == 1;
    }

    UUID journal() {
        return new UUID(buffer.getLong(1), buffer.getLong(9));
    }

    /** Applies the block's records, and returns how many entries it held. */
    int replay(Map<String, String> notes, Function<String, Entries> sections) {
        int count = 0;
        String section = "";
        long[] last = new long[2];
        while (buffer.hasRemaining()) {
            int tag = (int) number();
            switch (tag) {
                case BlockWriter.NOTE -> notes.put(text(number()), text(number()));
                case BlockWriter.NO_NOTE -> notes.remove(text(number()));
                case BlockWriter.SECTION -> section = text(number());
                default -> {
                    entry(sections.apply(section), tag, last);
                    count++;
                }
            }
        }
        return count;
    }

    private void entry(Entries entries, int tag, long[] last) {
        int entry = entries.enter(id(last, 0));
        long target = (tag & BlockWriter.HAS_TARGET) != 0
                ? entries.table.texts().pack(id(last, 1))
                : Entries.hasTime(tag) ? number() : Entries.NO_ID;
        entries.table.set(entry, Entries.FLAGS, tag & Entries.STORED);
        entries.table.set(entry, Entries.TARGET, target);
        long hash = buffer.getLong();
        entries.hashes(entry, hash, (tag & BlockWriter.HAS_HELD) != 0 ? buffer.getLong() : hash);
    }

    private String id(long[] last, int which) {
        long code = number();
        if (code % 2 == 1) {
            return text(code / 2);
        }
        last[which] += (code >>> 2) ^ -((code >>> 1) & 1);
        return Long.toString(last[which]);
    }

    private String text(long length) {
        byte[] bytes = new byte[(int) length];
        buffer.get(bytes);
        return new String(bytes, UTF_8);
    }

    private long number() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = buffer.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }
}
