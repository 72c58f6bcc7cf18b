package dev.coax.spark.encode;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.coax.warehouse.part.Packer;

/** Values as bytes, whether or not they are {@code Serializable}, and whichever serializer Spark is set to use. */
public enum Packing implements Packer {
    /** For any value, such as a user's. */
    PACKER,

    /** For trees of Coax's own records, in which nothing needs to stay one object. */
    TREES;

    private static final ThreadLocal<Kryo[]> KRYOS =
            ThreadLocal.withInitial(() -> new Kryo[] {new WholeKryo(true), new WholeKryo(false)});

    private static final ThreadLocal<Kryo> APART = ThreadLocal.withInitial(() -> new WholeKryo(true));

    private Kryo kryo() {
        Kryo kryo = KRYOS.get()[this == PACKER ? 0 : 1];
        // Only the task's own loader sees the classes of a submitted jar.
        kryo.setClassLoader(Thread.currentThread().getContextClassLoader());
        return kryo;
    }

    @Override
    public byte[] pack(Object value) {
        return pack(kryo(), value);
    }

    /** The bytes of a value, while this thread may be in the midst of unpacking another. */
    static byte[] packApart(Object value) {
        return pack(APART.get(), value);
    }

    private static byte[] pack(Kryo kryo, Object value) {
        Output output = new Output(256, -1);
        kryo.writeClassAndObject(output, value);
        return output.toBytes();
    }

    @Override
    public Object unpack(byte[] bytes) {
        // Kryo changes its input while it reads text, and tasks share cached arrays.
        return kryo().readClassAndObject(new Input(bytes.clone()));
    }

    /** As {@link #unpack}, for a caller that knows what was packed. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <T> T read(byte[] bytes) {
        return (T) unpack(bytes);
    }
}
