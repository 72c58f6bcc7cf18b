package dev.coax.processor.search.xml;

import dev.coax.processor.model.Container;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.XmlForm;
import dev.coax.processor.model.plan.XmlPlan.Tag;
import dev.coax.processor.model.plan.XmlProperty;
import dev.coax.processor.model.plan.XmlProperty.Kind;
import dev.coax.processor.model.plan.XmlProperty.Option;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plans one property, or throws {@link Unbindable}. */
final class PropertyPlanner {
    private static final List<String> NOT_MODELLED =
            List.of("XmlMixed", "XmlAnyElement", "XmlAnyAttribute", "XmlAttachmentRef");

    private final Jaxb jaxb;
    private final Forms forms;
    private final Registry registry;
    private final Name owner;
    private final Seeds.Seed seed;
    private final Marks marks;

    private @Nullable Type item;
    private Optional<XmlForm> adapted = Optional.empty();

    PropertyPlanner(Jaxb jaxb, Forms forms, Registry registry, Name owner, Seeds.Seed seed) {
        this.jaxb = jaxb;
        this.forms = forms;
        this.registry = registry;
        this.owner = owner;
        this.seed = seed;
        this.marks = seed.marks();
    }

    XmlProperty plan() {
        Jaxb.refuseOldApi(marks);
        for (String annotation : NOT_MODELLED) {
            if (has(annotation)) {
                throw Unbindable.leftToJaxb("has @" + annotation);
            }
        }
        findItemAndAdapter();
        Kind kind = has("XmlAttribute") ? Kind.ATTRIBUTE : has("XmlValue") ? Kind.VALUE : Kind.ELEMENT;
        List<Option> options = kind != Kind.ELEMENT
                ? List.of(text(kind))
                : has("XmlElementRef") || has("XmlElementRefs") ? references() : elements();
        if (has("XmlID")
                && (item != null
                        || !options.getFirst().form().innermost().type().is(String.class))) {
            throw Unbindable.error("is an @XmlID, but not text", "make it a String, or adapt it to one");
        }
        return new XmlProperty(
                seed.name(),
                kind,
                seed.type().plain(),
                item,
                seed.getter(),
                seed.setter(),
                options,
                wrapper(kind),
                has("XmlID"),
                seed.isSensitive());
    }

    private boolean has(String annotation) {
        return marks.foreign(annotation).isPresent();
    }

    private void findItemAndAdapter() {
        Type type = forms.visible(seed.type());
        adapted = forms.adapted(type, marks, owner);
        Optional<Container> container =
                adapted.isPresent() || Forms.isBytes(type) ? Optional.empty() : jaxb.types.container(type);
        if (container.filter(Container::isMap).isPresent()) {
            throw Unbindable.leftToJaxb("is a map");
        }
        if (container.isPresent()
                && (type instanceof Type.Array || forms.extend(type, Type.declared(Collection.class)))) {
            item = container.get().element().upper().plain();
            adapted = forms.adapted(item, marks, owner);
            if (!(type instanceof Type.Array)
                    && seed.setter() != null
                    && XmlProperty.collectionFor(jaxb.types, type).isEmpty()) {
                throw Unbindable.leftToJaxb("is a collection of a class of its own");
            }
        }
        if (adapted.isEmpty() && has("XmlJavaTypeAdapter")) {
            throw Unbindable.error(
                    "has an adapter for another type",
                    "name an adapter to the property's type, which may not be a primitive");
        }
    }

    /** The type of the value, or of each item. */
    private Type one() {
        return item == null ? seed.type().plain() : item;
    }

    private XmlForm form(Optional<Type> stated) {
        Type type = stated.orElse(one());
        if (has("XmlIDREF")) {
            if (adapted.isPresent()) {
                throw Unbindable.leftToJaxb("has both @XmlIDREF and an adapter");
            }
            if (type instanceof Type.Declared target && !target.name().isJdk()) {
                registry.meet(target.name());
            }
            return new XmlForm.Reference(forms.visible(type));
        }
        if (adapted.isEmpty() && !forms.extend(type, one())) {
            throw Unbindable.leftToJaxb("states a type that it cannot hold");
        }
        return adapted.orElseGet(() -> forms.plain(type, marks, owner));
    }

    private XmlForm asText(XmlForm form) {
        if (!form.isText()) {
            Name type = ((XmlForm.Complex) form.innermost()).type().name();
            boolean isValue = jaxb.ancestry(type).stream()
                    .flatMap(name -> Seeds.of(jaxb, name).stream())
                    .anyMatch(other -> other.marks().foreign("XmlValue").isPresent());
            throw isValue
                    ? Unbindable.leftToJaxb("holds a class as text")
                    : Unbindable.error("must be text, but holds a " + type, "make it an element, or adapt it to text");
        }
        return item == null ? form : new XmlForm.Listed(form);
    }

    private Option text(Kind kind) {
        Optional<Mark.Foreign> mark = marks.foreign("XmlAttribute");
        Tag tag = kind == Kind.VALUE
                ? new Tag("", "value")
                : Jaxb.tag(
                        Jaxb.text(mark, "namespace")
                                .orElseGet(() -> jaxb.localNamespace(owner, "attributeFormDefault")),
                        Jaxb.text(mark, "name").orElseGet(() -> Jaxb.variableName(seed.name())));
        return new Option(tag, asText(form(Optional.empty())), false, null);
    }

    private List<Option> elements() {
        List<Mark.Foreign> stated = Jaxb.each(marks, "XmlElement");
        if (stated.size() > 1 && (adapted.isPresent() || has("XmlIDREF") || has("XmlList"))) {
            throw Unbindable.leftToJaxb("has @XmlElements with an adapter, @XmlIDREF or @XmlList");
        }
        return stated.isEmpty()
                ? List.of(element(Optional.empty()))
                : stated.stream().map(mark -> element(Optional.of(mark))).toList();
    }

    private Option element(Optional<Mark.Foreign> mark) {
        XmlForm form = form(Jaxb.type(mark, "type"));
        boolean isRepeated = item != null && !has("XmlList");
        boolean isNillable = mark.isEmpty() ? isRepeated : Jaxb.flag(mark, "nillable");
        String defaultText = Jaxb.text(mark, "defaultValue").orElse(null);
        return new Option(elementTag(mark), has("XmlList") ? asText(form) : form, isNillable, defaultText);
    }

    private Tag elementTag(Optional<Mark.Foreign> mark) {
        return Jaxb.tag(
                Jaxb.text(mark, "namespace").orElseGet(() -> jaxb.localNamespace(owner, "elementFormDefault")),
                Jaxb.text(mark, "name").orElse(seed.name()));
    }

    private XmlProperty.@Nullable Wrapper wrapper(Kind kind) {
        Optional<Mark.Foreign> mark = marks.foreign("XmlElementWrapper");
        if (mark.isPresent() && (item == null || kind != Kind.ELEMENT || has("XmlList"))) {
            throw Unbindable.error("has @XmlElementWrapper, but no repeated element", "remove that");
        }
        return mark.isEmpty() ? null : new XmlProperty.Wrapper(elementTag(mark), Jaxb.flag(mark, "nillable"));
    }

    private List<Option> references() {
        if (adapted.isPresent() || has("XmlIDREF")) {
            throw Unbindable.leftToJaxb("has @XmlElementRef with an adapter or @XmlIDREF");
        }
        List<Option> options = new ArrayList<>();
        for (Mark.Foreign each : Jaxb.each(marks, "XmlElementRef")) {
            Optional<Mark.Foreign> mark = Optional.of(each);
            Type type = Jaxb.type(mark, "type").orElse(one());
            int before = options.size();
            if (Types.isXmlElement(type)) {
                Types.classesIn(one()).forEach(registry::lookBeside);
                Tag tag = new Tag(
                        Jaxb.text(mark, "namespace").orElse(""),
                        Jaxb.text(mark, "name").orElse(seed.name()));
                registry.substitutes(tag, owner).forEach(element -> options.add(boxed(element)));
            } else if (type instanceof Type.Declared declared
                    && !declared.name().isJdk()) {
                addRootElements(declared, options);
            }
            if (options.size() == before) {
                throw Unbindable.leftToJaxb("refers to an element whose declaration was not found");
            }
        }
        return options.stream().distinct().toList();
    }

    private void addRootElements(Type.Declared type, List<Option> options) {
        registry.meet(type.name());
        for (Name known : registry.known()) {
            Optional<Tag> tag = jaxb.rootElement(known);
            if (tag.isPresent() && forms.extend(Type.declared(known), type)) {
                options.add(new Option(tag.get(), forms.plain(Type.declared(known), Marks.NONE, owner), false, null));
            }
        }
    }

    private Option boxed(Registry.Declared element) {
        Marks own = element.factory().marks();
        Type content = element.content();
        if (!Types.isXmlElement(element.factory().type())
                || own.foreign("XmlIDREF").isPresent()
                || own.foreign("XmlID").isPresent()
                || jaxb.types.isContainer(content) != Forms.isBytes(content)) {
            throw Unbindable.leftToJaxb("refers to an element that is a list, an id or a class of its own");
        }
        Name factory = element.factory().owner();
        XmlForm form = forms.adapted(content, own, factory).orElseGet(() -> forms.plain(content, own, factory));
        return new Option(
                Jaxb.tag(element.tag().namespace(), element.tag().local()),
                new XmlForm.Boxed(form, element.scope()),
                false,
                Jaxb.text(element.mark(), "defaultValue").orElse(null));
    }
}
