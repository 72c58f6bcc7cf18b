package dev.coax.processor.search.xml;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.XmlClass;
import dev.coax.processor.model.plan.XmlForm;
import dev.coax.processor.model.plan.XmlPlan;
import dev.coax.processor.model.plan.XmlPlan.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.xml.XMLConstants;

/** Plans the bindings of an {@code @XmlMessages}: every class that its messages lead to. */
public final class XmlPlanner {
    /** A plan, which is complete only if there are no errors. */
    public record Result(XmlPlan plan, List<Diagnostic> errors) {}

    private final Name owner;
    private final Mark.XmlMessages mark;
    private final Jaxb jaxb;
    private final Forms forms;
    private final Registry registry;
    private final Map<Name, XmlClass> plans = new LinkedHashMap<>();
    private final Set<Diagnostic> errors = new LinkedHashSet<>();

    private XmlPlanner(Types types, Name owner, Mark.XmlMessages mark, Predicate<Name> exists) {
        this.owner = owner;
        this.mark = mark;
        this.jaxb = new Jaxb(types);
        this.forms = new Forms(jaxb, owner.packageName());
        this.registry = new Registry(jaxb, exists);
    }

    public static Result plan(Types types, Name owner, Mark.XmlMessages mark, Predicate<Name> exists) {
        XmlPlanner planner = new XmlPlanner(types, owner, mark, exists);
        XmlPlan plan = planner.plan(exists.test(new Name("dev.coax.xml", "XmlBinding")));
        return new Result(
                plan,
                planner.errors.stream().map(error -> error.orAt(mark.site())).toList());
    }

    private XmlPlan plan(boolean hasRuntime) {
        Map<Name, Tag> elements = new LinkedHashMap<>();
        if (hasRuntime) {
            (mark.roots().isEmpty() ? List.<Type>of(Type.declared(owner)) : mark.roots())
                    .forEach(root -> addRoot(root, elements));
        } else {
            String headline = "@XmlMessages needs coax-xml, which is not on the class path";
            errors.add(Diagnostic.of(Code.INACCESSIBLE, mark.site(), headline, "depend on dev.coax:coax-xml"));
        }
        planAll();
        Map<Name, List<Name>> subtypes = new HashMap<>();
        Set<String> namespaces = new HashSet<>();
        for (XmlClass plan : plans.values()) {
            if (plan.base() != null) {
                subtypes.computeIfAbsent(plan.base(), key -> new ArrayList<>()).add(plan.name());
            }
        }
        if (!errors.isEmpty()) {
            List<XmlPlan.Root> bare = new ArrayList<>();
            elements.forEach((type, tag) -> bare.add(new XmlPlan.Root(
                    type, mark.roots().isEmpty(), tag, List.of(), List.of(), false, false, false, false)));
            return new XmlPlan(owner, bare, Map.of(), Map.of(), Map.of());
        }
        Map<Name, Reach> reaches = new LinkedHashMap<>();
        elements.forEach((type, tag) -> reaches.put(type, new Reach(jaxb, plans, subtypes, type, tag)));
        plans.keySet().removeIf(type -> reaches.values().stream().noneMatch(reach -> reach.classes.contains(type)));
        subtypes.values().forEach(below -> below.retainAll(plans.keySet()));
        plans.keySet().forEach(type -> namespaces.add(jaxb.typeName(type).namespace()));
        Map<String, String> prefixes = Prefixes.choose(jaxb, plans.keySet(), List.copyOf(reaches.values()), namespaces);
        List<XmlPlan.Root> roots = new ArrayList<>();
        reaches.forEach((type, reach) -> roots.add(root(type, reach.element, reach, prefixes)));
        return new XmlPlan(owner, roots, plans, subtypes, prefixes);
    }

    private void addRoot(Type root, Map<Name, Tag> elements) {
        try {
            if (!(forms.plain(root, Marks.NONE, owner) instanceof XmlForm.Complex form)
                    || !jaxb.types.info(form.type().name()).typeParameters().isEmpty()) {
                throw Unbindable.leftToJaxb("is generic, or is no class with properties");
            }
            Name type = form.type().name();
            registry.meet(type);
            elements.put(
                    type,
                    jaxb.rootElement(type)
                            .or(() -> registry.elementOf(type))
                            .orElseGet(() -> jaxb.named(type, Optional.empty())));
        } catch (Unbindable e) {
            errors.add(Diagnostic.of(
                    Code.BAD_XML,
                    mark.site(),
                    root + " cannot be an XML message: it " + e.reason.replaceFirst("^holds ", "is "),
                    "list the messages' own classes, as in @XmlMessages(Invoice.class)"));
        }
    }

    // What an element reference stands for depends on all the classes that are known, so those are planned again.
    private void planAll() {
        int known;
        do {
            known = registry.known().size();
            plans.keySet().removeIf(type -> jaxb.ancestry(type).stream().anyMatch(this::hasElementReferences));
            for (int done = 0; done < registry.known().size(); ) {
                List<Name> all = registry.known();
                all.subList(done, all.size()).stream().filter(this::isBindable).forEach(this::planOf);
                done = all.size();
            }
        } while (known < registry.known().size());
    }

    private boolean hasElementReferences(Name type) {
        return jaxb.types.declaredMembers(type).stream()
                .anyMatch(member -> !Jaxb.each(member.marks(), "XmlElementRef").isEmpty());
    }

    private boolean isBindable(Name type) {
        return jaxb.types.info(type).kind() != ClassInfo.Kind.INTERFACE
                && (!type.isJdk() || jaxb.types.info(type).kind() == ClassInfo.Kind.ENUM)
                && jaxb.types.hiddenIn(Type.declared(type), owner.packageName()).isEmpty();
    }

    private XmlClass planOf(Name type) {
        XmlClass plan = plans.get(type);
        if (plan == null) {
            registry.meet(type);
            plan = new ClassPlanner(jaxb, forms, registry, this::planOf, errors, type).plan();
            plans.put(type, plan);
            if (plan instanceof XmlClass.Bean bean) {
                Reach.heldBy(bean.properties()).forEach(registry::meet);
            }
            if (plan.base() != null) {
                registry.meet(plan.base());
            }
        }
        return plan;
    }

    private XmlPlan.Root root(Name type, Tag element, Reach reach, Map<String, String> prefixes) {
        return new XmlPlan.Root(
                type,
                mark.roots().isEmpty(),
                element,
                List.copyOf(reach.classes),
                reach.namespaces.stream()
                        .filter(uri ->
                                !prefixes.getOrDefault(uri, "").isEmpty() && !uri.equals(XMLConstants.XML_NS_URI))
                        .sorted()
                        .toList(),
                reach.hasIds,
                reach.hasReferences,
                reach.holdsSecrets,
                reach.hasHooks);
    }
}
