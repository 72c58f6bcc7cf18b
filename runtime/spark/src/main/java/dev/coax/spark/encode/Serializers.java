package dev.coax.spark.encode;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import java.sql.Timestamp;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;

/** Teaches the Kryo that Spark brings the classes that it cannot write, or would change. */
public final class Serializers {
    private Serializers() {}

    /** Adds records, the JDK's unmodifiable collections, and its values that Kryo does not know. */
    public static void addTo(Kryo kryo) {
        kryo.setReferenceResolver(new References());
        kryo.setDefaultSerializer(
                (own, type) -> isJdkValue(type) ? new JavaSerializer() : new FieldSerializer<>(own, type));
        kryo.addDefaultSerializer(Record.class, (_, type) -> new RecordSerializer(type));
        // Its own serializers leave out a time's offset, a locale's script, a timestamp's nanoseconds and a zone's
        // rules.
        Stream.of(ZonedDateTime.class, Locale.class, Timestamp.class, TimeZone.class, Calendar.class)
                .forEach(type -> kryo.addDefaultSerializer(type, JavaSerializer.class));
        kryo.addDefaultSerializer(UUID.class, new Uuids());
        kryo.addDefaultSerializer(EnumMap.class, new EnumMaps());
        Stream.of(
                        List.of().getClass().getSuperclass().getSuperclass(),
                        Map.of().getClass().getSuperclass(),
                        Collections.unmodifiableCollection(new ArrayList<>()).getClass(),
                        Collections.unmodifiableMap(new HashMap<>()).getClass(),
                        Arrays.asList().getClass())
                .forEach(type -> kryo.addDefaultSerializer(type, new Unmodifiable()));
    }

    private static boolean isJdkValue(Class<?> type) {
        return type.getName().startsWith("java.") && Serializable.class.isAssignableFrom(type);
    }

    private static final class Uuids extends Serializer<UUID> {
        @Override
        public void write(Kryo kryo, Output output, UUID value) {
            output.writeLong(value.getMostSignificantBits());
            output.writeLong(value.getLeastSignificantBits());
        }

        @Override
        public UUID read(Kryo kryo, Input input, Class<UUID> type) {
            return new UUID(input.readLong(), input.readLong());
        }
    }

    /** Only Java's own form tells the key type of an empty one, and that form cannot hold the values. */
    private static final class EnumMaps extends Serializer<Map<Object, Object>> {
        private final JavaSerializer whole = new JavaSerializer();

        @Override
        public void write(Kryo kryo, Output output, Map<Object, Object> map) {
            EnumMap<?, ?> empty = ((EnumMap<?, ?>) map).clone();
            empty.clear();
            whole.write(kryo, output, empty);
            kryo.writeObject(output, new LinkedHashMap<>(map));
        }

        @Override
        @SuppressWarnings("unchecked") // The entries are its own.
        public Map<Object, Object> read(Kryo kryo, Input input, Class<Map<Object, Object>> type) {
            Map<Object, Object> map = (Map<Object, Object>) whole.read(kryo, input, type);
            kryo.reference(map);
            map.putAll(kryo.readObject(input, LinkedHashMap.class));
            return map;
        }
    }

    private static final class Unmodifiable extends Serializer<Object> {
        @Override
        public void write(Kryo kryo, Output output, Object value) {
            kryo.writeClassAndObject(
                    output,
                    switch (value) {
                        case SortedSet<?> set -> new TreeSet<>(set);
                        case Set<?> set -> new LinkedHashSet<>(set);
                        case SortedMap<?, ?> map -> new TreeMap<>(map);
                        case Map<?, ?> map -> new LinkedHashMap<>(map);
                        default -> new ArrayList<>((Collection<?>) value);
                    });
        }

        @Override
        public Object read(Kryo kryo, Input input, Class<Object> type) {
            return switch (kryo.readClassAndObject(input)) {
                case TreeSet<?> set -> Collections.unmodifiableNavigableSet(set);
                case LinkedHashSet<?> set -> Collections.unmodifiableSequencedSet(set);
                case TreeMap<?, ?> map -> Collections.unmodifiableNavigableMap(map);
                case LinkedHashMap<?, ?> map -> Collections.unmodifiableSequencedMap(map);
                case Object list -> Collections.unmodifiableList((List<?>) list);
            };
        }
    }
}
