package dev.coax.processor.search.xml;

import dev.coax.processor.model.Catalog;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.XmlForm;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the form of a type, and finds the adapter that applies to it. */
final class Forms {
    private static final Name ADAPTER = new Name("jakarta.xml.bind.annotation.adapters", "XmlAdapter");

    private static final Map<String, String> LEAVES = Map.ofEntries(
            Map.entry("java.lang.String", "STRING"),
            Map.entry("java.lang.Boolean", "BOOLEAN"),
            Map.entry("java.lang.Byte", "BYTE"),
            Map.entry("java.lang.Short", "SHORT"),
            Map.entry("java.lang.Integer", "INTEGER"),
            Map.entry("java.lang.Long", "LONG"),
            Map.entry("java.lang.Float", "FLOAT"),
            Map.entry("java.lang.Double", "DOUBLE"),
            Map.entry("java.lang.Character", "CHARACTER"),
            Map.entry("java.math.BigInteger", "BIG_INTEGER"),
            Map.entry("java.math.BigDecimal", "BIG_DECIMAL"),
            Map.entry("java.util.UUID", "UUID"),
            Map.entry("java.net.URI", "URI"),
            Map.entry("java.util.Date", "DATE"),
            Map.entry("java.util.Calendar", "CALENDAR"),
            Map.entry("javax.xml.namespace.QName", "QNAME"),
            Map.entry("javax.xml.datatype.Duration", "DURATION"),
            Map.entry("javax.xml.datatype.XMLGregorianCalendar", "XML_CALENDAR"));

    private static final Set<String> TIME_TYPES =
            Set.of("dateTime", "date", "time", "gYear", "gYearMonth", "gMonth", "gMonthDay", "gDay");

    /** The other classes that JAXB has a binding of its own for. */
    private static final Set<String> OF_JAXB = Set.of(
            "java.lang.Object",
            "java.lang.Class",
            "java.io.File",
            "java.net.URL",
            "java.util.GregorianCalendar",
            "java.awt.Image",
            "javax.xml.transform.Source",
            "jakarta.activation.DataHandler");

    private final Jaxb jaxb;
    private final Types types;
    private final String home;

    /** For generated code in the package. */
    Forms(Jaxb jaxb, String home) {
        this.jaxb = jaxb;
        this.types = jaxb.types;
        this.home = home;
    }

    static boolean isBytes(Type type) {
        return type instanceof Type.Array array && array.element() == Type.Primitive.BYTE;
    }

    /** The type, if generated code can name it. */
    Type visible(Type type) {
        if (type.everyPart().anyMatch(Type.Variable.class::isInstance)) {
            throw Unbindable.leftToJaxb("has a type variable");
        }
        types.hiddenIn(type, home).ifPresent(hidden -> {
            throw Unbindable.leftToJaxb("needs " + hidden + ", which the generated class cannot name");
        });
        return type;
    }

    boolean extend(Type type, Type base) {
        return (type.boxed() instanceof Type.Declared one && base.boxed() instanceof Type.Declared other)
                ? types.lineage(one.name()).contains(other.name())
                : type.plain().equals(base.plain()) || base.is(Object.class);
    }

    /** The form of a type with no adapter, in a member of the owner that has these marks. */
    XmlForm plain(Type held, Marks marks, Name owner) {
        Type type = visible(held).boxed().plain();
        if (isBytes(type)) {
            return new XmlForm.Leaf(type, "BYTES", null);
        }
        if (!(type instanceof Type.Declared declared)) {
            throw Unbindable.leftToJaxb("holds arrays");
        }
        String qualified = declared.name().qualified();
        String leaf = LEAVES.get(qualified);
        ClassInfo.Kind kind = types.info(declared.name()).kind();
        if (leaf != null) {
            boolean isTime = leaf.equals("DATE") || leaf.endsWith("CALENDAR");
            return new XmlForm.Leaf(type, leaf, isTime ? schemaType(type, marks, owner) : null);
        }
        if (kind == ClassInfo.Kind.ENUM) {
            return new XmlForm.Enumerated(declared);
        }
        if (OF_JAXB.contains(qualified)) {
            throw Unbindable.leftToJaxb("holds " + (type.is(Object.class) ? "any Object" : "a " + type));
        }
        if (declared.name().isJdk() || kind == ClassInfo.Kind.INTERFACE || Types.isXmlElement(type)) {
            throw Unbindable.error(
                    "holds a " + type + ", which JAXB has no form for",
                    "give it an @XmlJavaTypeAdapter, or hold text and let a conversion parse it");
        }
        return new XmlForm.Complex(Type.declared(declared.name()));
    }

    private @Nullable String schemaType(Type type, Marks marks, Name owner) {
        return marks.foreign("XmlSchemaType")
                .or(() -> Jaxb.each(jaxb.packageMarks(owner), "XmlSchemaType").stream()
                        .filter(mark -> Jaxb.type(Optional.of(mark), "type").equals(Optional.of(type)))
                        .findFirst())
                .flatMap(mark -> mark.text("name"))
                .filter(TIME_TYPES::contains)
                .orElse(null);
    }

    /** The form that an adapter gives the type: the member's own, its package's or the type's, in that order. */
    Optional<XmlForm> adapted(Type type, Marks marks, Name owner) {
        Optional<Mark.Foreign> ofClass = type instanceof Type.Declared declared
                ? jaxb.marks(declared.name()).foreign("XmlJavaTypeAdapter")
                : Optional.empty();
        return Stream.of(
                        marks.foreign("XmlJavaTypeAdapter").stream(),
                        Jaxb.each(jaxb.packageMarks(owner), "XmlJavaTypeAdapter").stream(),
                        ofClass.stream())
                .flatMap(candidates -> candidates)
                .filter(mark -> applies(mark, type))
                .findFirst()
                .map(mark -> through(adapterOf(mark), marks, owner));
    }

    private boolean applies(Mark.Foreign mark, Type type) {
        Type bound = arguments(adapterOf(mark)).get(1).upper();
        return Jaxb.type(Optional.of(mark), "type").filter(type.plain()::equals).isPresent()
                || (!type.isPrimitive() && extend(type, bound));
    }

    private static Name adapterOf(Mark.Foreign mark) {
        return Jaxb.all(Optional.of(mark), "value", Type.Declared.class).stream()
                .findFirst()
                .orElseThrow(() -> new Catalog.Unresolved("the class of an @XmlJavaTypeAdapter"))
                .name();
    }

    private List<Type> arguments(Name adapter) {
        Type.Declared seen = types.supertypes(types.info(adapter).any()).get(ADAPTER);
        if (seen == null || seen.arguments().size() != 2) {
            throw Unbindable.error("names " + adapter + ", which is no XmlAdapter<V, B>", "give its type arguments");
        }
        return seen.arguments();
    }

    private XmlForm through(Name adapter, Marks marks, Name owner) {
        ClassInfo info = types.info(adapter);
        visible(info.self());
        boolean canMake = !info.isAbstract()
                && !info.inner()
                && types.constructors(adapter).stream()
                        .anyMatch(c -> c.parameters().isEmpty()
                                && c.isAccessibleFrom(home)
                                && c.checked() == Member.Checked.NONE);
        if (!canMake) {
            throw Unbindable.leftToJaxb("has an adapter that the generated class cannot construct");
        }
        List<Type> arguments = arguments(adapter);
        XmlForm value = plain(arguments.getFirst(), marks, owner);
        if (!value.type().equals(arguments.getFirst().plain())) {
            throw Unbindable.leftToJaxb("has an adapter to a generic class");
        }
        return new XmlForm.Adapted(visible(arguments.get(1)).plain(), value, adapter);
    }
}
