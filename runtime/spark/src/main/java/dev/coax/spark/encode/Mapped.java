package dev.coax.spark.encode;

import java.io.Serializable;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.TransformingEncoder;
import org.apache.spark.sql.catalyst.encoders.Codec;
import scala.Function0;
import scala.reflect.ClassTag;

/** Stores a type as another. */
record Mapped<I, O>(Step<I, O> there, Step<O, I> back) implements Codec<I, O>, Function0<Codec<? super I, O>> {
    /** One direction. */
    interface Step<A, B> extends Serializable {
        B apply(A value);
    }

    @SuppressWarnings("unchecked") // Encoders are made by reflection, so their types are known only as classes.
    static <I, O> AgnosticEncoder<I> as(
            Class<? super I> type, AgnosticEncoder<?> stored, Step<I, O> there, Step<O, I> back) {
        return new TransformingEncoder<>(
                ClassTag.<I>apply(type), (AgnosticEncoder<O>) stored, new Mapped<>(there, back), true);
    }

    @Override
    public Codec<I, O> apply() {
        return this;
    }

    @Override
    public O encode(I value) {
        return there.apply(value);
    }

    @Override
    public I decode(O stored) {
        return back.apply(stored);
    }
}
