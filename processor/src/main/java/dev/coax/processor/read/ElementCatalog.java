package dev.coax.processor.read;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.Catalog;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** The classes of one round of processing. Elements do not outlive their round, and neither does this. */
public final class ElementCatalog implements Catalog {
    private final Elements elements;
    private final Set<Name> sources;
    private final Anchors anchors = new Anchors();
    private final TypeReader typeReader;
    private final MarkReader markReader;
    private final MemberReader memberReader;
    private final Map<Name, ClassInfo> infos = new HashMap<>();
    private final Map<Name, List<Member>> members = new HashMap<>();

    /** A catalog that knows these classes to be compiled from source. */
    public ElementCatalog(Elements elements, Set<Name> sources) {
        this.elements = elements;
        this.sources = sources;
        this.typeReader = new TypeReader(sources);
        this.markReader = new MarkReader(typeReader, anchors);
        this.memberReader = new MemberReader(elements, typeReader, markReader, anchors);
    }

    /** The names of these classes and of all that are nested in them, sorted. */
    public static List<Name> namesIn(Collection<? extends Element> roots) {
        List<Name> names = new ArrayList<>();
        Deque<TypeElement> next = new ArrayDeque<>(ElementFilter.typesIn(roots));
        while (!next.isEmpty()) {
            TypeElement type = next.remove();
            names.add(TypeReader.nameOf(type));
            next.addAll(ElementFilter.typesIn(type.getEnclosedElements()));
        }
        Collections.sort(names);
        return names;
    }

    /** The class that is, or that declares, the element. */
    public static Name ownerOf(Element element) {
        return TypeReader.nameOf(TypeReader.enclosingType(element));
    }

    @Override
    public ClassInfo info(Name name) {
        return infos.computeIfAbsent(name, n -> read(n, element(n)));
    }

    @Override
    public List<Member> members(Name name) {
        return members.computeIfAbsent(name, n -> memberReader.read(element(n), info(n)));
    }

    /** The class itself. */
    public TypeElement element(Name name) {
        TypeElement element = typeReader.met(name).orElseGet(() -> elements.getTypeElement(name.qualified()));
        if (element == null) {
            throw new Unresolved(name.qualified());
        }
        return element;
    }

    /** Whether code beside the first class can use the second, which a module may not read. */
    public boolean sees(Name from, String qualifiedName) {
        var module = elements.getModuleOf(element(from));
        return module == null
                ? elements.getTypeElement(qualifiedName) != null
                : elements.getTypeElement(module, qualifiedName) != null;
    }

    /** The first of the sites that is in the sources. */
    public Optional<Anchor> anchor(List<Site> sites) {
        return sites.stream()
                .filter(site -> sources.contains(site.owner()))
                .findFirst()
                .map(site -> anchors.find(site).orElseGet(() -> new Anchor(element(site.owner()), null)));
    }

    private ClassInfo read(Name name, TypeElement type) {
        List<Type.Declared> supertypes = Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .filter(mirror -> mirror.getKind() != TypeKind.NONE)
                .map(mirror -> (Type.Declared) typeReader.read(mirror, type).unmarked())
                .toList();
        ClassInfo.Kind kind = switch (type.getKind()) {
            case RECORD -> ClassInfo.Kind.RECORD;
            case ENUM -> ClassInfo.Kind.ENUM;
            case CLASS -> ClassInfo.Kind.CLASS;
            default -> ClassInfo.Kind.INTERFACE;
        };
        // The JDK's classes are many and large, and only their enums have members that matter here.
        boolean opaque = name.isJdk() && kind != ClassInfo.Kind.ENUM;
        List<? extends Element> enclosed = opaque ? List.of() : type.getEnclosedElements();
        List<Name> permitted = opaque || kind == ClassInfo.Kind.ENUM
                ? List.of()
                : type.getPermittedSubclasses().stream()
                        .map(mirror -> ((Type.Declared) typeReader.read(mirror, type)).name())
                        .sorted()
                        .toList();
        Stream<? extends Element> components = kind == ClassInfo.Kind.RECORD
                ? type.getRecordComponents().stream()
                : enclosed.stream().filter(e -> e.getKind() == ElementKind.ENUM_CONSTANT);
        return new ClassInfo(
                name,
                kind,
                access(type),
                kind == ClassInfo.Kind.INTERFACE || type.getModifiers().contains(Modifier.ABSTRACT),
                kind == ClassInfo.Kind.CLASS
                        && type.getNestingKind().isNested()
                        && !type.getModifiers().contains(Modifier.STATIC),
                elements.isDeprecated(type) || enclosed.stream().anyMatch(this::isDeprecatedConstant),
                typeReader.read(type.getTypeParameters(), type),
                supertypes,
                permitted,
                components.map(e -> e.getSimpleName().toString()).toList(),
                ElementFilter.typesIn(enclosed).stream()
                        .map(typeReader::meet)
                        .sorted()
                        .toList(),
                markReader.read(type, Site.of(name)));
    }

    private boolean isDeprecatedConstant(Element element) {
        return element.getKind() == ElementKind.ENUM_CONSTANT && elements.isDeprecated(element);
    }

    private static Access access(TypeElement type) {
        Access narrowest = Access.PUBLIC;
        for (Element e = type; e instanceof TypeElement; e = e.getEnclosingElement()) {
            narrowest = Collections.max(List.of(narrowest, MemberReader.access(e)));
        }
        return narrowest;
    }
}
