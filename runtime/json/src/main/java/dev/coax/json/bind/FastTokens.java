package dev.coax.json.bind;

import com.alibaba.fastjson2.JSONFactory;
import com.alibaba.fastjson2.JSONReader;
import dev.coax.json.spi.Syntax;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * fastjson2's reader, held to JSON. It passes over comments, stray or missing commas, control characters and suffixes
 * such as {@code 1L}, so each step here also looks at the bytes that it passed. Anything odd is a {@link Doubt}.
 */
final class FastTokens {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final int TRUE = 0x74727565;
    private static final int FALS = 0x66616c73;
    private static final JSONReader.Context CONTEXT = JSONFactory.createReadContext();
    private static final int LONGEST_NUMERAL = 100;

    static {
        // The program may have changed fastjson2's defaults, which can trim text.
        CONTEXT.setFeatures(0);
    }

    private final byte[] bytes;
    private final int limit;
    private final JSONReader reader;

    /** Just after the last token. */
    private int end;

    /** The next backslash, control character or byte beyond ASCII. Text that ends before it needs no other check. */
    private int special;

    private boolean isWhole;

    /** Says that Jackson must decide. */
    static final class Doubt extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Doubt() {
            super(null, null, false, false);
        }
    }

    /** A key with its quotes and colon, ready to be compared. */
    static final class Key {
        /** The name's length; or 0, if it must be read as text. */
        private final int length;

        // The bytes of the key, in the pieces that fastjson2 compares.
        private final int head;
        private final long middle;
        private final long tail;
        private final byte last;

        Key(String name) {
            boolean isSimple = name.chars().allMatch(c -> c >= ' ' && c < 0x7f && c != '"' && c != '\\');
            byte[] text = Arrays.copyOf(('"' + name + "\":").getBytes(StandardCharsets.US_ASCII), 20);
            length = isSimple && ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN ? name.length() : 0;
            head = (int) word(text, 0);
            middle = word(text, 4);
            tail = word(text, 12);
            last = text[length < text.length ? length : 0];
        }
    }

    FastTokens(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        limit = to;
        end = from;
        special = findSpecial(from);
        // It takes a byte for a character, which is much faster than its own UTF-8. Other text is decoded afterwards.
        reader = JSONReader.of(bytes, from, to - from, StandardCharsets.ISO_8859_1, CONTEXT);
        require(!passedComma());
    }

    static void require(boolean condition) {
        if (!condition) {
            throw new Doubt();
        }
    }

    /** The first character of the next token. */
    char peek() {
        return reader.current();
    }

    /** Passes an opening bracket, and returns whether anything stands before the closing one. */
    boolean open(char opening, char closing) {
        require(peek() == opening);
        end = reader.getOffset();
        reader.next();
        require(!passedComma());
        return !close(closing);
    }

    /** After a value, returns whether another follows, or else passes the closing bracket. */
    boolean more(char closing) {
        if (passedComma()) {
            return true;
        }
        require(close(closing));
        return false;
    }

    private boolean close(char closing) {
        int after = reader.getOffset();
        if (closing == '}' ? reader.nextIfObjectEnd() : reader.nextIfArrayEnd()) {
            end = after;
            return true;
        }
        return false;
    }

    void finish() {
        require(reader.isEnd() && !passedComma(limit));
    }

    /** Passes the key and its colon, if it is this one in its usual spelling. */
    boolean skip(Key key) {
        int start = reader.getOffset() - 1;
        boolean matches = reader.getRawInt() == key.head && skipRest(key);
        if (matches) {
            end = start + key.length + "'':".length();
            require(!passedComma());
        }
        return matches;
    }

    private boolean skipRest(Key key) {
        return switch (key.length) {
            case 2 -> reader.nextIfName4Match2();
            case 3 -> reader.nextIfName4Match3();
            case 4 -> reader.nextIfName4Match4(key.last);
            case 5 -> reader.nextIfName4Match5((int) key.middle);
            case 6 -> reader.nextIfName4Match6((int) key.middle);
            case 7 -> reader.nextIfName4Match7((int) key.middle);
            case 8 -> reader.nextIfName4Match8((int) key.middle, key.last);
            case 9 -> reader.nextIfName4Match9(key.middle);
            case 10 -> reader.nextIfName4Match10(key.middle);
            case 11 -> reader.nextIfName4Match11(key.middle);
            case 12 -> reader.nextIfName4Match12(key.middle, key.last);
            case 13 -> reader.nextIfName4Match13(key.middle, (int) key.tail);
            case 14 -> reader.nextIfName4Match14(key.middle, (int) key.tail);
            case 15 -> reader.nextIfName4Match15(key.middle, (int) key.tail);
            case 16 -> reader.nextIfName4Match16(key.middle, (int) key.tail, key.last);
            case 17 -> reader.nextIfName4Match17(key.middle, key.tail);
            case 18 -> reader.nextIfName4Match18(key.middle, key.tail);
            case 19 -> reader.nextIfName4Match19(key.middle, key.tail);
            default -> false;
        };
    }

    /** Passes any key, and its colon. */
    String key() {
        String key = text();
        require(peek() == ':' && !passedComma() && key.length() < Syntax.MAX_KEY / 3);
        for (int i = 0; i < key.length(); i++) {
            require(!Character.isSurrogate(key.charAt(i)));
        }
        end = reader.getOffset();
        reader.next();
        require(!passedComma());
        return key;
    }

    String text() {
        require(peek() == '"');
        int start = reader.getOffset();
        String text = reader.readString();
        end = start + text.length() + 1;
        return special < end ? checked(text, start) : text;
    }

    /** The text that starts here, once its escapes and its UTF-8 are known to be valid. */
    private String checked(String text, int start) {
        special = findSpecial(start);
        if (special >= end) {
            return text;
        }
        boolean isAscii = true;
        boolean hasCodes = false;
        int at = special;
        for (; bytes[at] != '"'; at = find(at + 1, '"')) {
            if (bytes[at] == '\\') {
                byte letter = bytes[++at];
                require(letter == '"' || letter == '\\' || letter == 'n' || "/bfrtu".indexOf(letter) >= 0);
                for (int i = 1; letter == 'u' && i <= 4; i++) {
                    require(Character.digit(bytes[at + i], 16) >= 0);
                }
                hasCodes |= letter == 'u' && !(bytes[at + 1] == '0' && bytes[at + 2] == '0' && bytes[at + 3] < '8');
            } else {
                require(bytes[at] < 0);
                isAscii = false;
                while (bytes[at + 1] < 0) {
                    at++;
                }
            }
        }
        end = at + 1;
        if (isAscii) {
            return text;
        }
        String decoded = new String(text.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
        require(!hasCodes && decoded.indexOf('\uFFFD') < 0);
        return decoded;
    }

    boolean bool() {
        int start = reader.getOffset() - 1;
        int word = (int) INTS.get(bytes, start);
        require(word == TRUE || (word == FALS && bytes[start + 4] == 'e'));
        end = start + (word == TRUE ? 4 : 5);
        return reader.readBoolValue();
    }

    void skipNull() {
        end = reader.getOffset() + 3;
        // It checks the letters.
        reader.readNull();
    }

    /** Checks that a number is next, and returns its length. One of the methods below must then pass it. */
    int measureNumber() {
        int start = reader.getOffset() - 1;
        int first = peek() == '-' ? start + 1 : start;
        int at = afterDigits(first);
        require(bytes[first] != '0' || at == first + 1);
        int whole = at;
        if (at < limit && bytes[at] == '.') {
            at = afterDigits(at + 1);
        }
        if (at < limit && (bytes[at] == 'e' || bytes[at] == 'E')) {
            at = afterDigits(bytes[at + 1] == '-' || bytes[at + 1] == '+' ? at + 2 : at + 1);
        }
        require(at - start <= LONGEST_NUMERAL);
        isWhole = at == whole;
        end = at;
        return at - start;
    }

    boolean isWhole() {
        return isWhole;
    }

    long whole() {
        return reader.readInt64Value();
    }

    /** The number as it is spelled, since fastjson2 would round, wrap or rescale it. */
    String numeral(int length) {
        reader.skipValue();
        return new String(bytes, end - length, length, StandardCharsets.ISO_8859_1);
    }

    private int afterDigits(int from) {
        int at = from;
        while (at < limit && bytes[at] >= '0' && bytes[at] <= '9') {
            at++;
        }
        require(at > from);
        return at;
    }

    /** Whether a comma stands between the last token and the next, where there may otherwise be only white space. */
    private boolean passedComma() {
        int next = reader.getOffset() - 1;
        return next != end && ((next == end + 1 && bytes[end] == ',') || passedComma(next));
    }

    private boolean passedComma(int next) {
        // At the end of the input the reader's offset stays on the last byte, which must not be read twice.
        require(next >= end && (next == limit || (next < limit && !reader.isEnd())));
        int commas = 0;
        for (int at = end; at < next; at++) {
            byte b = bytes[at];
            commas += b == ',' ? 1 : 0;
            require(b == ' ' || b == '\n' || b == '\t' || b == '\r' || (b == ',' && commas == 1));
        }
        return commas == 1;
    }

    private int findSpecial(int from) {
        return find(from, '\\');
    }

    /** The next special byte, or this one. */
    private int find(int from, char wanted) {
        int at = from;
        for (; at <= limit - Long.BYTES; at += Long.BYTES) {
            long word = word(bytes, at);
            long slashes = word ^ 0x5C5C5C5C5C5C5C5CL;
            long others = word ^ (wanted * ONES);
            // A byte's top bit is set by itself, or by a borrow if it is below a space or equals one of the two.
            long found = (word | (word - 0x2020202020202020L) | (slashes - ONES) | (others - ONES)) & (ONES << 7);
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        while (at < limit && bytes[at] >= ' ' && bytes[at] != '\\' && bytes[at] != wanted) {
            at++;
        }
        return at;
    }

    private static long word(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }
}
