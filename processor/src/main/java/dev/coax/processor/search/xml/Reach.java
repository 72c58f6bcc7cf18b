package dev.coax.processor.search.xml;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.XmlClass;
import dev.coax.processor.model.plan.XmlForm;
import dev.coax.processor.model.plan.XmlPlan;
import dev.coax.processor.model.plan.XmlProperty;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** All that one message can hold. */
final class Reach {
    final XmlPlan.Tag element;
    final Set<Name> classes = new LinkedHashSet<>();
    final Set<String> namespaces = new LinkedHashSet<>();

    /** The namespaces that need a prefix, as an attribute's does. */
    final Set<String> prefixed = new HashSet<>();

    /** Whether a name in no namespace may be written, which a default namespace would get in the way of. */
    boolean hasBareElements;

    boolean hasBareNamesAsText;
    boolean hasIds;
    boolean hasReferences;
    boolean holdsSecrets;
    boolean hasHooks;

    private final Jaxb jaxb;
    private final Map<Name, XmlClass> plans;
    private final Set<Name> scanned = new HashSet<>();
    private final Deque<Name> next = new ArrayDeque<>();

    Reach(Jaxb jaxb, Map<Name, XmlClass> plans, Map<Name, List<Name>> subtypes, Name root, XmlPlan.Tag element) {
        this.jaxb = jaxb;
        this.plans = plans;
        this.element = element;
        addElement(element);
        Set<Name> held = new HashSet<>();
        next.add(root);
        while (!next.isEmpty()) {
            Name type = next.remove();
            if (held.add(type)) {
                for (Name subtype : subtypes.getOrDefault(type, List.of())) {
                    next.add(subtype);
                    XmlPlan.Tag name = jaxb.typeName(subtype);
                    hasBareNamesAsText |=
                            name.namespace().isEmpty() && !name.local().isEmpty();
                }
                jaxb.ancestry(type).stream().filter(plans::containsKey).forEach(this::add);
            }
        }
    }

    /** The classes that the generated code for these properties names. */
    static List<Name> heldBy(List<XmlProperty> properties) {
        List<Name> held = new ArrayList<>();
        for (XmlProperty property : properties) {
            for (XmlProperty.Option option : property.options()) {
                XmlForm form = option.form().innermost();
                if (form instanceof XmlForm.Complex || form instanceof XmlForm.Enumerated) {
                    Types.classesIn(form.type()).forEach(held::add);
                }
            }
        }
        return held;
    }

    private void add(Name type) {
        if (!classes.add(type)) {
            return;
        }
        XmlClass plan = plans.get(type);
        if (plan instanceof XmlClass.Bean bean) {
            next.addAll(heldBy(bean.properties()));
            bean.properties().forEach(this::add);
            hasHooks |= !bean.callbacks().isEmpty()
                    || (bean.maker() != null && bean.maker().kind() != Member.Kind.CONSTRUCTOR);
        } else if (plan instanceof XmlClass.Opaque) {
            scan(type);
        }
    }

    private void add(XmlProperty property) {
        hasIds |= property.isId();
        hasReferences |= property.isLink();
        holdsSecrets |= property.isSensitive();
        hasHooks |= Stream.of(property.getter(), property.setter())
                .anyMatch(member -> member != null && member.kind() != Member.Kind.FIELD);
        if (property.wrapper() != null) {
            addElement(property.wrapper().tag());
        }
        for (XmlProperty.Option option : property.options()) {
            hasHooks |= hasUsersAdapter(option.form());
            hasBareNamesAsText |= option.form().innermost() instanceof XmlForm.Leaf leaf
                    && leaf.codec().equals("QNAME");
            if (property.kind() == XmlProperty.Kind.ELEMENT) {
                addElement(option.tag());
            } else {
                namespaces.add(option.tag().namespace());
                prefixed.add(option.tag().namespace());
            }
        }
    }

    private static boolean hasUsersAdapter(XmlForm form) {
        return switch (form) {
            case XmlForm.Adapted adapted when !adapted.adapter().packageName().startsWith("jakarta.xml.bind.") -> true;
            case XmlForm.Around around -> hasUsersAdapter(around.inner());
            default -> false;
        };
    }

    private void addElement(XmlPlan.Tag tag) {
        namespaces.add(tag.namespace());
        hasBareElements |= tag.namespace().isEmpty();
    }

    /** Looks through all that JAXB might reach, whether or not it is bound. */
    private void scan(Name start) {
        Deque<Name> rest = new ArrayDeque<>(List.of(start));
        while (!rest.isEmpty()) {
            Name type = rest.remove();
            if (!type.isJdk() && !type.packageName().matches("(jakarta|org\\.w3c)\\..*") && scanned.add(type)) {
                rest.addAll(jaxb.seeAlso(type));
                jaxb.superclass(type).ifPresent(rest::add);
                for (Member member : jaxb.types.declaredMembers(type)) {
                    hasIds |= member.marks().foreign("XmlID").isPresent();
                    hasReferences |= member.marks().foreign("XmlIDREF").isPresent();
                    holdsSecrets |= member.marks().has(Mark.Sensitive.class);
                    if (!member.isStatic()
                            && (member.isInstanceField() || member.name().startsWith("get"))) {
                        Types.classesIn(member.type()).forEach(rest::add);
                    }
                }
            }
        }
    }
}
