package dev.coax.spark.encode;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.coax.warehouse.part.Packer;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** Any user's value as bytes, whether or not it is {@code Serializable}, and whichever serializer Spark is set to use. */
public enum Packing implements Packer {
    /** The only one. */
    PACKER;

    private static final ThreadLocal<Kryo> KRYO = ThreadLocal.withInitial(Packing::newKryo);

    private static Kryo newKryo() {
        Kryo kryo = new Kryo();
        kryo.setInstantiatorStrategy(new Kryo.DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
        Serializers.addTo(kryo);
        return kryo;
    }

    private static Kryo kryo() {
        Kryo kryo = KRYO.get();
        // Only the task's own loader sees the classes of a submitted jar.
        kryo.setClassLoader(Thread.currentThread().getContextClassLoader());
        return kryo;
    }

    @Override
    public byte[] pack(Object value) {
        Output output = new Output(256, -1);
        kryo().writeClassAndObject(output, value);
        return output.toBytes();
    }

    @Override
    public Object unpack(byte[] bytes) {
        // Kryo changes its input while it reads text, and tasks share cached arrays.
        return kryo().readClassAndObject(new Input(bytes.clone()));
    }

    /** As {@link #unpack}, for a caller that knows what was packed. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public static <T> T read(byte[] bytes) {
        return (T) PACKER.unpack(bytes);
    }
}
