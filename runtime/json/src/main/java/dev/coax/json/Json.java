package dev.coax.json;

import dev.coax.files.Format;
import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.files.spi.MessageReader;
import dev.coax.files.spi.MessageWriter;
import dev.coax.json.bind.Binding;
import dev.coax.json.bind.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * JSON as the wire form of a message type. Jackson binds the message, so its annotations apply, but a value that does
 * not fit its property exactly is a problem.
 *
 * <p>A format is immutable: each option gives a new one. Making one looks the type over, so keep it.
 */
public final class Json<T> extends Format<T> {
    /** Each level costs several frames, and this many fit the usual stack. */
    private static final int DEEPEST = 1000;

    private static final ClassValue<Binding<?>> USUAL = new ClassValue<>() {
        @Override
        protected Binding<?> computeValue(Class<?> type) {
            return new Binding<>(type, Settings.DEFAULT);
        }
    };

    private final Layout layout;
    private final Binding<T> binding;
    private final Pointer pointer;
    private final boolean indented;
    private final boolean fastjson2;
    private final Messages<T> messages;

    private Json(
            Class<T> type, Layout layout, Binding<T> binding, Pointer pointer, boolean indented, boolean fastjson2) {
        super(type);
        if (layout == Layout.LINES && (indented || !pointer.isTop())) {
            throw new IllegalStateException("JSON Lines have neither indentation nor a pointer");
        }
        if (fastjson2 && (layout == Layout.ARRAY || !pointer.isTop())) {
            throw new IllegalStateException("fastjson2 cannot stream: it reads only whole documents and JSON Lines");
        }
        this.layout = layout;
        this.binding = binding;
        this.pointer = pointer;
        this.indented = indented;
        this.fastjson2 = fastjson2;
        this.messages = new Messages<>(binding, binding::read, fastjson2 ? binding.fastjson2() : null);
    }

    /** A document that is one message. */
    public static <T> Json<T> document(Class<T> type) {
        return of(type, Layout.DOCUMENT);
    }

    /** A document that is an array of messages. It is streamed. */
    public static <T> Json<T> array(Class<T> type) {
        return of(type, Layout.ARRAY);
    }

    /** JSON Lines: one message on each line. A large input is read, and converted, on all cores and in order. */
    public static <T> Json<T> lines(Class<T> type) {
        return of(type, Layout.LINES);
    }

    @SuppressWarnings("unchecked") // Each class has its own binding.
    private static <T> Json<T> of(Class<T> type, Layout layout) {
        return new Json<>(type, layout, (Binding<T>) USUAL.get(type), Pointer.TOP, false, false);
    }

    /** Puts the array, or the one message, at a JSON pointer such as {@code /data/tracks}, among other things. */
    public Json<T> at(String pointer) {
        return new Json<>(type(), layout, binding, Pointer.of(pointer), indented, fastjson2);
    }

    /** Writes each member and element on a line of its own. */
    public Json<T> indented() {
        return new Json<>(type(), layout, binding, pointer, true, fastjson2);
    }

    /** Makes a key that the message type lacks a problem, where it would be skipped. */
    public Json<T> refusingUnknown() {
        return configure(mapper -> mapper.enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES));
    }

    /** Changes Jackson's set-up after Coax has made it strict: adds modules, mix-ins or a naming strategy. */
    public Json<T> configure(Consumer<JsonMapper.Builder> changes) {
        Settings now = binding.settings();
        return with(
                new Settings(now.maxDepth(), now.maxLength(), now.changes().andThen(Objects.requireNonNull(changes))));
    }

    /** Lets objects and arrays nest this deep, from 1 to 1,000, in place of 500. */
    public Json<T> maxDepth(int levels) {
        if (levels < 1 || levels > DEEPEST) {
            throw new IllegalArgumentException("The depth must be from 1 to " + DEEPEST);
        }
        Settings now = binding.settings();
        return with(new Settings(levels, now.maxLength(), now.changes()));
    }

    /** Lets a text have this many characters, in place of 16,777,216, and a line four times as many bytes. */
    public Json<T> maxLength(int characters) {
        if (characters < 1) {
            throw new IllegalArgumentException("The length must be positive");
        }
        Settings now = binding.settings();
        return with(new Settings(now.maxDepth(), characters, now.changes()));
    }

    /**
     * Reads with fastjson2, which you add to your build. Results and problems stay the same.
     *
     * @throws IllegalArgumentException if the type uses a feature that only Jackson has
     * @throws IllegalStateException for an array or a pointer, which need a parser that streams
     */
    public Json<T> fastjson2() {
        return new Json<>(type(), layout, binding, pointer, indented, true);
    }

    private Json<T> with(Settings settings) {
        return new Json<>(type(), layout, new Binding<>(type(), settings), pointer, indented, fastjson2);
    }

    @Override
    protected T readWhole(byte[] bytes) {
        boolean isGzip = bytes.length > 0 && bytes[0] == 0x1f;
        return extent() == Extent.DOCUMENT && !isGzip ? messages.document(bytes, "the input") : super.readWhole(bytes);
    }

    @Override
    protected byte[] writeWhole(T message) {
        // A small message would cost less than the stream and the buffer that the general way sets up.
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
            MessageWriter<T> writer = writer(bytes);
            writer.write(Objects.requireNonNull(message));
            writer.finish();
            return bytes.toByteArray();
        } catch (IOException | RuntimeException wordedByTheGeneralWay) {
            return super.writeWhole(message);
        }
    }

    @Override
    protected Extent extent() {
        return !pointer.isTop() ? Extent.PART : layout == Layout.DOCUMENT ? Extent.DOCUMENT : Extent.WHOLE;
    }

    @Override
    protected Object part() {
        return pointer;
    }

    @Override
    protected MessageReader<T> reader(Input input) {
        return open(input, false);
    }

    @Override
    protected MessageReader<T> readerBeforeAdding(Input input) {
        return pointer.isTop()
                ? reader(input)
                : new DocumentReader<>(messages, input, pointer, layout == Layout.ARRAY, false).orNone();
    }

    @Override
    protected <R> MessageReader<R> reader(Input input, Function<? super T, ? extends R> converter) throws IOException {
        return layout == Layout.LINES ? lines(input, converter) : super.reader(input, converter);
    }

    @Override
    protected ExcerptReader<T> excerpts(Input input) {
        return open(input, true);
    }

    private ExcerptReader<T> open(Input input, boolean keepsExcerpts) {
        return layout == Layout.LINES
                ? lines(input, message -> message)
                : new DocumentReader<>(messages, input, pointer, layout == Layout.ARRAY, keepsExcerpts);
    }

    private <R> LinesReader<T, R> lines(Input input, Function<? super T, ? extends R> converter) {
        return new LinesReader<>(input, messages, converter, (message, thrown, line) -> {
            Function<T, R> failing = _ -> {
                throw thrown;
            };
            convert(message, failing, input, line, 0);
        });
    }

    @Override
    protected MessageWriter<T> writer(OutputStream out) throws IOException {
        return new JsonWriter<>(binding, layout, pointer, indented, out);
    }

    @Override
    protected void merge(Input existing, Input added, boolean keepMessages, OutputStream out) throws IOException {
        if (layout == Layout.LINES) {
            LinesMerge.merge(binding, existing, added, out);
        } else {
            new Splice(binding, pointer, added, out).into(existing, layout == Layout.ARRAY, keepMessages);
        }
    }

    @Override
    protected String nameOf(String property) {
        return binding.nameOf(property);
    }
}
