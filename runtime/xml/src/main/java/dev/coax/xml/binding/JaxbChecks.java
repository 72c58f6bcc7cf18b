package dev.coax.xml.binding;

import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javax.xml.XMLConstants;
import javax.xml.datatype.Duration;
import javax.xml.datatype.XMLGregorianCalendar;
import javax.xml.namespace.QName;
import org.glassfish.jaxb.core.v2.model.core.ID;
import org.glassfish.jaxb.core.v2.model.core.WildcardMode;
import org.glassfish.jaxb.runtime.api.AccessorException;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeArrayInfo;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeAttributePropertyInfo;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeClassInfo;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeElement;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeElementInfo;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeElementPropertyInfo;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeEnumLeafInfo;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeMapPropertyInfo;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeNonElement;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimePropertyInfo;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeReferencePropertyInfo;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeTypeRef;
import org.glassfish.jaxb.runtime.v2.model.runtime.RuntimeValuePropertyInfo;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;

/**
 * JAXB passes over most bad values in silence. So its model is turned into types that make no objects, and those read
 * the same events as it does, by the rules that generated types follow.
 */
final class JaxbChecks {
    private static final Map<Type, Simple<?>> BY_CLASS = Map.ofEntries(
            Map.entry(Boolean.class, Simples.BOOLEAN),
            Map.entry(Byte.class, Simples.BYTE),
            Map.entry(Short.class, Simples.SHORT),
            Map.entry(Integer.class, Simples.INTEGER),
            Map.entry(Long.class, Simples.LONG),
            Map.entry(Float.class, Simples.FLOAT),
            Map.entry(Double.class, Simples.DOUBLE),
            Map.entry(Character.class, Simples.CHARACTER),
            Map.entry(BigInteger.class, Simples.BIG_INTEGER),
            Map.entry(BigDecimal.class, Simples.BIG_DECIMAL),
            Map.entry(java.util.UUID.class, Simples.UUID),
            Map.entry(byte[].class, Simples.BYTES),
            Map.entry(QName.class, Simples.QNAME),
            Map.entry(Duration.class, Simples.DURATION),
            Map.entry(XMLGregorianCalendar.class, Simples.XML_CALENDAR),
            Map.entry(Calendar.class, Simples.CALENDAR),
            Map.entry(GregorianCalendar.class, Simples.CALENDAR),
            Map.entry(Date.class, Simples.DATE));

    private final JaxbModel model;
    private final Map<RuntimeClassInfo, Shape> shapes = new ConcurrentHashMap<>();

    JaxbChecks(JaxbModel model) {
        this.model = model;
    }

    /** Reads the current part as one of the type. */
    void check(RuntimeNonElement declared, XmlIn in) {
        QName stated = in.given == null ? in.statedType() : null;
        RuntimeNonElement named = stated == null ? null : model.named(stated);
        if (declared instanceof RuntimeClassInfo type && in.given == null) {
            RuntimeNonElement actual = stated == null ? type : named;
            if (actual instanceof RuntimeClassInfo subtype && isSubtype(subtype, type)) {
                shapes.computeIfAbsent(subtype, this::shape).readExactly(in);
            } else {
                in.refuse(String.valueOf(stated), "is an xsi:type that is no known " + simpleName(type));
            }
        } else if (declared instanceof RuntimeArrayInfo array) {
            container("item", each -> check(array.getItemType(), each)).readExactly(in);
        } else if (declared.getType() != Object.class) {
            String text = in.text();
            if (text != null) {
                checkText(declared, text, in);
            }
        } else if (named != null) {
            check(named, in);
        } else if (stated != null && stated.getNamespaceURI().equals(XMLConstants.W3C_XML_SCHEMA_NS_URI)) {
            checkBuiltIn(stated, in);
        }
    }

    private static boolean isSubtype(RuntimeClassInfo subtype, RuntimeClassInfo type) {
        Class<?> base = type.getClazz();
        return base.isAssignableFrom(subtype.getClazz());
    }

    private static String simpleName(RuntimeClassInfo type) {
        return type.getClazz().getSimpleName();
    }

    private void checkBuiltIn(QName stated, XmlIn in) {
        var info = model.context.getGlobalType(stated);
        if (info != null && info.jaxbType != Object.class) {
            BY_CLASS.getOrDefault(info.jaxbType, Simples.STRING).read(in);
        }
    }

    private void checkText(RuntimeNonElement type, String text, XmlIn in) {
        if (type instanceof RuntimeClassInfo onlyValue) {
            model.properties(onlyValue.getClazz()).stream()
                    .filter(RuntimeValuePropertyInfo.class::isInstance)
                    .forEach(value -> checkText(((RuntimeValuePropertyInfo) value).getTarget(), text, in));
        } else if (!(type instanceof RuntimeEnumLeafInfo constants)) {
            BY_CLASS.getOrDefault(type.getType(), Simples.STRING).parse(text, in);
        } else if (constants.getBaseType().getType() != QName.class && !isConstant(constants, text)) {
            in.problem(text, "is no constant of " + constants.getClazz().getSimpleName());
        }
    }

    private static boolean isConstant(RuntimeEnumLeafInfo type, String text) {
        try {
            return type.getTransducer().parse(text) != null;
        } catch (AccessorException | SAXException | RuntimeException e) {
            return false;
        }
    }

    private Consumer<XmlIn> checker(RuntimePropertyInfo property, RuntimeNonElement type, boolean isList) {
        if (property.id() != ID.IDREF) {
            return checker(type, isList);
        }
        Simple<Object> reference = Simple.reference(type.getType() instanceof Class<?> target ? target : Object.class);
        Simple<?> text = isList ? Simple.list(reference) : reference;
        return in -> {
            Object read = text.read(in);
            if (read != null) {
                Objects.requireNonNull(in.jaxb).links.addAll(read instanceof List<?> many ? many : List.of(read));
            }
        };
    }

    private Consumer<XmlIn> checker(RuntimeNonElement type, boolean isList) {
        return isList
                ? in -> new Wrappers.Listed<>(Simples.STRING)
                        .parse(Objects.toString(in.text(), ""), in)
                        .forEach(word -> checkText(type, word, in))
                : in -> check(type, in);
    }

    private Consumer<XmlIn> checker(RuntimeElement element) {
        return element instanceof RuntimeElementInfo declared
                ? in -> {
                    in.keepAttributesIfNil();
                    checker(
                                    declared.getProperty(),
                                    declared.getContentType(),
                                    declared.getProperty().isValueList())
                            .accept(in);
                }
                : checker((RuntimeNonElement) element, false);
    }

    private Shape shape(RuntimeClassInfo type) {
        Parts parts = new Parts();
        boolean isOpen = type.hasAttributeWildcard();
        boolean isLax = false;
        for (RuntimePropertyInfo property : model.properties(type.getClazz())) {
            parts.add(property);
            if (property instanceof RuntimeReferencePropertyInfo reference) {
                isOpen |= reference.isMixed() || reference.getWildcard() != null;
                isLax |= reference.getWildcard() != null && reference.getWildcard() != WildcardMode.SKIP;
            }
        }
        return new Shape(type.getClazz(), parts, isOpen, isLax);
    }

    private Shape container(String item, Consumer<XmlIn> check) {
        Parts parts = new Parts();
        parts.add(Namespace.NONE.element(item).repeated(), check);
        return new Shape(Object.class, parts, false, false);
    }

    /** The parts of a type, each with its check. */
    private final class Parts {
        final List<Part> all = new ArrayList<>();
        final List<Consumer<XmlIn>> checks = new ArrayList<>();
        final List<@Nullable RuntimePropertyInfo> properties = new ArrayList<>();

        void add(Part part, Consumer<XmlIn> check) {
            all.add(part);
            checks.add(check);
            properties.add(null);
        }

        void add(RuntimePropertyInfo property) {
            int first = all.size();
            boolean isMany = property.isCollection();
            QName wrapper = null;
            if (property instanceof RuntimeAttributePropertyInfo attribute) {
                add(
                        part(Part.Kind.ATTRIBUTE, attribute.getXmlName()),
                        checker(property, attribute.getTarget(), isMany));
            } else if (property instanceof RuntimeValuePropertyInfo value) {
                add(Part.value(), checker(property, value.getTarget(), isMany));
            } else if (property instanceof RuntimeElementPropertyInfo elements) {
                wrapper = elements.getXmlName();
                for (RuntimeTypeRef each : elements.getTypes()) {
                    Part part = part(Part.Kind.ELEMENT, each.getTagName());
                    part.defaultText = each.getDefaultValue();
                    part.isRepeated = isMany && !elements.isValueList();
                    add(part, checker(property, each.getTarget(), elements.isValueList()));
                }
            } else if (property instanceof RuntimeReferencePropertyInfo references) {
                wrapper = references.getXmlName();
                for (RuntimeElement each : references.getElements()) {
                    Part part = part(Part.Kind.ELEMENT, each.getElementName());
                    part.isRepeated = isMany;
                    add(part, checker(each));
                }
            } else if (property instanceof RuntimeMapPropertyInfo map) {
                add(
                        part(Part.Kind.ELEMENT, map.getXmlName()),
                        in -> entries(map).readExactly(in));
            }
            for (int i = first; i < all.size(); i++) {
                Part part = all.get(i);
                part.isAlternative = i > first;
                part.isSensitive = JaxbModel.isSensitive(property);
                part.isPrimitive = property.getRawType() instanceof Class<?> raw && raw.isPrimitive();
                part.wrapper = wrapper == null ? null : part(Part.Kind.ELEMENT, wrapper);
                properties.set(i, property);
            }
        }

        private Shape entries(RuntimeMapPropertyInfo map) {
            Set<String> keys = new HashSet<>();
            Parts entry = new Parts();
            entry.add(Namespace.NONE.element("key"), in -> {
                String key = map.getKeyType().isSimpleType() ? in.text() : null;
                if (key != null && !keys.add(key)) {
                    in.problem(key, "is the key of an earlier entry too");
                } else if (key != null) {
                    checkText(map.getKeyType(), key, in);
                } else if (!map.getKeyType().isSimpleType()) {
                    check(map.getKeyType(), in);
                }
            });
            entry.add(Namespace.NONE.element("value"), checker(map.getValueType(), false));
            return container("entry", new Shape(Object.class, entry, false, false)::readExactly);
        }

        private static Part part(Part.Kind kind, QName name) {
            return new Part(kind, new Namespace("", name.getNamespaceURI()), name.getLocalPart());
        }
    }

    /** A type that only checks. Its target is the object that JAXB has just made, if it made one. */
    private final class Shape extends Complex<Object> {
        private final Parts parts;
        private final boolean isOpen;
        private final boolean isLax;

        @SuppressWarnings("unchecked") // The class only gives problems its name.
        Shape(Class<?> type, Parts parts, boolean isOpen, boolean isLax) {
            super((Class<Object>) type, Namespace.NONE, "", null, parts.all.toArray(Part[]::new));
            this.parts = parts;
            this.isOpen = isOpen;
            this.isLax = isLax;
        }

        @Override
        Object create(XmlIn in) {
            Object made = Objects.requireNonNull(in.jaxb).latest;
            return made != null && type.isInstance(made) ? made : this;
        }

        @Override
        protected void read(XmlIn in, Object target, int index) {
            Part part = parts.all.get(index);
            if (part.isPrimitive && in.isNil && in.given == null) {
                in.problem(null, XmlIn.NIL_PRIMITIVE);
            }
            parts.checks.get(index).accept(in);
            if (part.isRepeated) {
                in.add(null);
            }
        }

        @Override
        protected void fill(Object target, int index, List<Object> items) throws Throwable {
            RuntimePropertyInfo property = parts.properties.get(index);
            if (property != null
                    && target != this
                    && property.id() != ID.IDREF
                    && JaxbModel.get(property, target) instanceof Set<?> kept
                    && kept.size() < items.size()) {
                throw new IllegalArgumentException(Items.LOST);
            }
        }

        @Override
        protected boolean isPreset(Object target, int index) throws Throwable {
            RuntimePropertyInfo property = parts.properties.get(index);
            Object value = property == null || target == this ? null : JaxbModel.get(property, target);
            return value instanceof Number number
                    ? number.doubleValue() != 0
                    : value != null && !value.equals(false) && !value.equals('\0');
        }

        @Override
        boolean isOpen() {
            return isOpen;
        }

        @Override
        void readOther(XmlIn in) {
            if (isLax) {
                QName name = in.cursor.event().getName();
                RuntimeElement known = model.element(name);
                (known != null ? checker(known) : checker(model.types.getAnyTypeInfo(), false)).accept(in);
                in.gather();
            }
        }
    }
}
