package dev.coax.spark;

import com.esotericsoftware.kryo.Kryo;
import dev.coax.spark.encode.Serializers;
import org.apache.spark.serializer.KryoRegistrator;

/**
 * Lets an RDD shuffle, cache or collect records that are not {@code Serializable}. Name it in {@code spark.kryo.registrator},
 * with Kryo as {@code spark.serializer}.
 */
public final class RecordRegistrator implements KryoRegistrator {
    /** Spark calls this. */
    public RecordRegistrator() {}

    @Override
    public void registerClasses(Kryo kryo) {
        Serializers.addTo(kryo);
    }
}
