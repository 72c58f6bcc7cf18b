package dev.coax.xml;

import dev.coax.xml.shop.ObjectFactory;
import dev.coax.xml.shop.Shop;
import jakarta.xml.bind.JAXBElement;
import jakarta.xml.bind.annotation.XmlTransient;
import jakarta.xml.bind.annotation.XmlValue;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.datatype.DatatypeFactory;

/** Fills the shop's classes with seeded values that XML can hold. */
final class RandomValues {
    private static final List<String> PIECES = List.of(
            "a", "İ", " ", "\t", "\n", "\r", "\r\n", "<", "&", "]]>", "\"", "'", "€", "😀", "\u0085", "\u2028",
            "&amp;");
    private static final DatatypeFactory TIMES = DatatypeFactory.newDefaultInstance();
    private static final ObjectFactory ELEMENTS = new ObjectFactory();

    private final Random random;

    RandomValues(long seed) {
        this.random = new Random(seed);
    }

    <T> T make(Class<T> type) {
        try {
            Constructor<T> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            T object = constructor.newInstance();
            for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    field.setAccessible(true);
                    boolean isNeeded = field.getType().isPrimitive() || field.isAnnotationPresent(XmlValue.class);
                    if (isNeeded || (random.nextInt(3) > 0 && !field.isAnnotationPresent(XmlTransient.class))) {
                        field.set(object, value(field.getGenericType()));
                    }
                }
            }
            return object;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(type.getName(), e);
        }
    }

    private Object value(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type inner = generic.getActualTypeArguments()[0];
            if (generic.getRawType() == JAXBElement.class) {
                return inner == String.class
                        ? oneOf(ELEMENTS.createRemark(text()), ELEMENTS.createWarning(text()))
                        : ELEMENTS.createFee((Shop.Amount) oneOf(make(Shop.Amount.class), null));
            }
            List<Object> items = Stream.generate(() -> value(inner))
                    .limit(1 + random.nextInt(3))
                    .toList();
            return generic.getRawType() == Set.class ? new LinkedHashSet<>(items) : new ArrayList<>(items);
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isArray()) {
            Object array = Array.newInstance(plain.getComponentType(), 1 + random.nextInt(4));
            for (int i = 0; i < Array.getLength(array); i++) {
                Array.set(array, i, value(plain.getComponentType()));
            }
            return array;
        }
        return plain.isEnum() ? oneOf((Object[]) plain.getEnumConstants()) : single(plain);
    }

    private Object single(Class<?> type) {
        return switch (type.getSimpleName()) {
            case "String" -> text();
            case "boolean", "Boolean" -> random.nextBoolean();
            case "byte" -> (byte) random.nextInt();
            case "short" -> (short) random.nextInt();
            case "char" -> (char) random.nextInt();
            case "int", "Integer" -> random.nextInt();
            case "long", "Long" -> random.nextLong();
            case "float" -> oneOf(Float.intBitsToFloat(random.nextInt()), Float.NEGATIVE_INFINITY);
            case "double" -> oneOf(Double.longBitsToDouble(random.nextLong()), Double.POSITIVE_INFINITY, -0d);
            case "BigInteger" -> new BigInteger(100, random);
            case "BigDecimal" -> BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(25));
            case "UUID" -> new UUID(random.nextLong(), random.nextLong());
            case "URI" -> URI.create("urn:a:" + random.nextInt(99) + "&b");
            case "LocalDate" -> LocalDate.ofEpochDay(random.nextInt(30_000));
            case "XMLGregorianCalendar" ->
                TIMES.newXMLGregorianCalendar(single(LocalDate.class) + "" + oneOf("", "Z", "-03:30"));
            case "Duration" -> TIMES.newDuration("P" + random.nextInt(99) + "DT1.5S");
            case "Code" -> new Shop.Code(text());
            case "Object" -> oneOf(random.nextInt(), single(Shop.Payment.class));
            case "Payment" -> oneOf(make(Shop.Card.class), make(Shop.Voucher.class));
            case "Parcel" -> oneOf(make(Shop.Parcel.class), make(Shop.XLParcel.class));
            default -> make(type);
        };
    }

    private String text() {
        return Stream.generate(() -> PIECES.get(random.nextInt(PIECES.size())))
                .limit(1 + random.nextInt(5))
                .collect(Collectors.joining());
    }

    private Object oneOf(Object... options) {
        return options[random.nextInt(options.length)];
    }
}
