package dev.coax.processor.search.xml;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.XmlClass;
import dev.coax.processor.model.plan.XmlForm;
import dev.coax.processor.model.plan.XmlPlan.Tag;
import dev.coax.processor.model.plan.XmlProperty;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plans one class: as generated code if all of it is modelled, and else as JAXB's. */
final class ClassPlanner {
    /** More would not fit one method. */
    private static final int MOST_PARTS = 800;

    private static final Map<String, List<String>> CALLBACKS = Map.of(
            "beforeUnmarshal", List.of("Unmarshaller", "Object"),
            "afterUnmarshal", List.of("Unmarshaller", "Object"),
            "beforeMarshal", List.of("Marshaller"),
            "afterMarshal", List.of("Marshaller"));

    private final Jaxb jaxb;
    private final Forms forms;
    private final Registry registry;
    private final Function<Name, XmlClass> bases;
    private final Set<Diagnostic> errors;
    private final ClassInfo info;
    private final Name name;
    private @Nullable String reason;

    ClassPlanner(
            Jaxb jaxb,
            Forms forms,
            Registry registry,
            Function<Name, XmlClass> bases,
            Set<Diagnostic> errors,
            Name name) {
        this.jaxb = jaxb;
        this.forms = forms;
        this.registry = registry;
        this.bases = bases;
        this.errors = errors;
        this.info = jaxb.types.info(name);
        this.name = name;
    }

    XmlClass plan() {
        Tag typeName = new Tag("", "");
        Name base = jaxb.base(name).filter(found -> !found.isJdk()).orElse(null);
        try {
            Jaxb.refuseOldApi(info.marks());
            if (info.kind() == ClassInfo.Kind.ENUM) {
                return constants();
            }
            typeName = jaxb.typeName(name);
            Member maker = maker();
            List<XmlProperty> properties = properties();
            checkSurroundings(base);
            checkNames(properties, base);
            if (reason == null) {
                return new XmlClass.Bean(name, typeName, base, maker, properties, callbacks());
            }
        } catch (Unbindable e) {
            note(e, "it", name.toString(), Site.of(name));
        }
        return new XmlClass.Opaque(name, typeName, base, String.valueOf(reason));
    }

    private void note(Unbindable e, String subject, String fullSubject, Site site) {
        reason = reason == null ? subject + " " + e.reason : reason;
        if (e.isError()) {
            errors.add(Diagnostic.of(Code.BAD_XML, site, fullSubject + " " + e.reason, e.fix));
        }
    }

    private XmlClass constants() {
        Map<String, String> renamed = new LinkedHashMap<>();
        for (Member constant : jaxb.types.declaredMembers(name)) {
            constant.marks()
                    .foreign("XmlEnumValue")
                    .flatMap(mark -> mark.text("value"))
                    .filter(text -> !text.equals(constant.name()))
                    .ifPresent(text -> renamed.put(constant.name(), text));
        }
        Type base = Jaxb.type(info.marks().foreign("XmlEnum"), "value").orElse(Type.STRING);
        XmlForm text = forms.plain(base, Marks.NONE, name);
        if (!(text instanceof XmlForm.Leaf leaf) || leaf.codec().equals("QNAME")) {
            throw Unbindable.error("has constants of the type " + base, "give @XmlEnum text or a number");
        }
        return new XmlClass.Constants(name, text, renamed);
    }

    private @Nullable Member maker() {
        Optional<Mark.Foreign> mark = info.marks().foreign("XmlType");
        Optional<String> factory = Jaxb.text(mark, "factoryMethod").filter(text -> !text.isEmpty());
        if (factory.isEmpty() && info.isAbstract()) {
            return null;
        }
        Type owner = Jaxb.type(mark, "factoryClass").orElse(Type.declared(name));
        Member maker = jaxb.types.declaredMembers(((Type.Declared) owner).name()).stream()
                .filter(member -> member.parameters().isEmpty()
                        && (factory.isPresent()
                                ? member.isStatic()
                                        && member.kind() == Member.Kind.METHOD
                                        && member.name().equals(factory.get())
                                : member.kind() == Member.Kind.CONSTRUCTOR && !info.inner()))
                .findFirst()
                .orElseThrow(() -> Unbindable.error(
                        "has no "
                                + factory.map(method -> "static " + method + "()")
                                        .orElse("constructor without arguments")
                                + ", so JAXB's rules cannot make one",
                        info.kind() == ClassInfo.Kind.RECORD
                                ? "make the message a class, and convert it to the record"
                                : "add one, which may be private"));
        forms.visible(owner);
        return maker;
    }

    private List<XmlProperty> properties() {
        List<XmlProperty> properties = new ArrayList<>();
        for (Seeds.Seed seed : Seeds.of(jaxb, name)) {
            try {
                properties.add(new PropertyPlanner(jaxb, forms, registry, name, seed).plan());
            } catch (Unbindable e) {
                note(e, seed.name(), name + "." + seed.name(), seed.member().site());
            }
        }
        if (!errors.isEmpty()) {
            // So that their errors show in the same compilation.
            Reach.heldBy(properties).forEach(registry::meet);
        }
        return properties;
    }

    private void checkSurroundings(@Nullable Name base) {
        if (!info.typeParameters().isEmpty()) {
            throw Unbindable.leftToJaxb("is generic");
        }
        jaxb.ancestry(name).forEach(type -> forms.visible(Type.declared(type)));
        jaxb.seeAlso(name).stream()
                .filter(other -> jaxb.types.lineage(other).contains(name))
                .forEach(subtype -> forms.visible(Type.declared(subtype)));
        if (base == null && jaxb.base(name).isPresent()) {
            throw Unbindable.error(
                    "extends " + jaxb.base(name).get() + ", whose state has no XML form", "hold one in a property");
        }
        if (base != null && bases.apply(base) instanceof XmlClass.Opaque) {
            throw Unbindable.leftToJaxb("extends " + base + ", which jaxb-runtime binds");
        }
    }

    private void checkNames(List<XmlProperty> own, @Nullable Name base) {
        List<XmlProperty> all = new ArrayList<>(own);
        for (Name next = base; next != null && bases.apply(next) instanceof XmlClass.Bean bean; next = bean.base()) {
            all.addAll(bean.properties());
        }
        Map<List<Object>, XmlProperty> taken = new HashMap<>();
        for (XmlProperty property : all) {
            List<Tag> tags = property.wrapper() != null
                    ? List.of(property.wrapper().tag())
                    : property.options().stream().map(XmlProperty.Option::tag).toList();
            for (Tag tag : tags) {
                XmlProperty other = taken.putIfAbsent(List.of(property.kind(), tag), property);
                if (other != null && other.name().equals(property.name()) && !own.contains(property)) {
                    throw Unbindable.leftToJaxb("overrides the property " + property.name());
                }
                if (other != null) {
                    throw Unbindable.error(
                            "has two properties for " + property.label() + ": " + other.name() + " and "
                                    + property.name(),
                            "mark one @XmlTransient, or choose fields with @XmlAccessorType(FIELD)");
                }
            }
        }
        if (all.stream().anyMatch(p -> p.kind() == XmlProperty.Kind.VALUE)
                && all.stream().anyMatch(p -> p.kind() == XmlProperty.Kind.ELEMENT)) {
            throw Unbindable.error(
                    "has both an @XmlValue and elements", "make the others attributes, or use @XmlMixed");
        }
        if (own.stream().mapToInt(property -> property.options().size()).sum() > MOST_PARTS) {
            throw Unbindable.leftToJaxb("has more than " + MOST_PARTS + " elements and attributes");
        }
    }

    private List<Member> callbacks() {
        Map<String, Member> nearest = new LinkedHashMap<>();
        for (Name owner : jaxb.ancestry(name)) {
            for (Member method : jaxb.types.declaredMembers(owner)) {
                List<String> parameters = CALLBACKS.get(method.name());
                if (parameters != null
                        && method.isInstanceMethod(parameters.size())
                        && method.parameters().stream()
                                .map(p -> p.type().toString())
                                .toList()
                                .equals(parameters)) {
                    nearest.putIfAbsent(method.name(), method);
                }
            }
        }
        return List.copyOf(nearest.values());
    }
}
