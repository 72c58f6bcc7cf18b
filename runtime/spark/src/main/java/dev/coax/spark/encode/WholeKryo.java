package dev.coax.spark.encode;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** A Kryo that leaves nothing out: neither transient fields, nor what a collection holds beside its elements. */
final class WholeKryo extends Kryo {
    private static final Set<Class<?>> ONLY_ELEMENTS = Set.of(
            ArrayList.class,
            LinkedList.class,
            HashSet.class,
            LinkedHashSet.class,
            HashMap.class,
            LinkedHashMap.class,
            TreeSet.class,
            TreeMap.class,
            ArrayDeque.class,
            ConcurrentHashMap.class);

    WholeKryo(boolean keepsReferences) {
        setInstantiatorStrategy(new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
        getFieldSerializerConfig().setSerializeTransient(true);
        Serializers.addTo(this);
        setReferences(keepsReferences);
        // The name of any other class is written in each value, which is most of what a small one costs.
        Stream.of(
                        Object[].class,
                        byte[].class,
                        ArrayList.class,
                        BigDecimal.class,
                        LocalDate.class,
                        Instant.class,
                        UUID.class)
                .forEach(this::register);
    }

    @Override
    @SuppressWarnings("rawtypes") // Kryo's own signature.
    public Serializer<?> getDefaultSerializer(Class type) {
        Serializer<?> found = super.getDefaultSerializer(type);
        boolean isByElements = found instanceof CollectionSerializer || found instanceof MapSerializer;
        if (!isByElements || ONLY_ELEMENTS.contains(type)) {
            return found;
        }
        return Serializable.class.isAssignableFrom(type) ? new JavaSerializer() : new FieldSerializer<>(this, type);
    }
}
