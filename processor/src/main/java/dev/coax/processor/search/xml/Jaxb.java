package dev.coax.processor.search.xml;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.XmlPlan.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** JAXB's annotations on classes and packages, and the names that it gives where they give none. */
final class Jaxb {
    private static final Pattern WORD_BREAK = Pattern.compile(
            "[-._:]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})|(?<=\\d)(?=\\D)|(?<=\\D)(?=\\d)");
    private static final Pattern XML_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{Nd}._\\u00b7-]*");

    final Types types;

    Jaxb(Types types) {
        this.types = types;
    }

    /** An option that is written out, and not as the value that stands for its default. */
    static Optional<String> text(Optional<Mark.Foreign> mark, String option) {
        return mark.flatMap(found -> found.text(option))
                .filter(text -> !text.equals("##default") && !text.equals("\0"));
    }

    static boolean flag(Optional<Mark.Foreign> mark, String option) {
        return text(mark, option).equals(Optional.of("true"));
    }

    static Optional<Type> type(Optional<Mark.Foreign> mark, String option) {
        return all(mark, option, Type.class).stream()
                .filter(type -> !(type instanceof Type.Declared declared
                        && declared.name().packageName().startsWith("jakarta.xml.bind.annotation")))
                .findFirst();
    }

    static <T> List<T> all(Optional<Mark.Foreign> mark, String option, Class<T> kind) {
        return mark.map(found -> found.given().getOrDefault(option, List.of())).orElse(List.of()).stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** The annotations of one kind, whether one stands alone or several stand in their container. */
    static List<Mark.Foreign> each(Marks marks, String simpleName) {
        List<Mark.Foreign> found = new ArrayList<>(all(marks.foreign(simpleName + "s"), "value", Mark.Foreign.class));
        marks.foreign(simpleName).ifPresent(found::add);
        return found;
    }

    static boolean isAnnotated(Marks marks) {
        return marks.every(Mark.Foreign.class).stream()
                .anyMatch(mark -> mark.name().contains(".xml.bind."));
    }

    static void refuseOldApi(Marks marks) {
        if (marks.every(Mark.Foreign.class).stream()
                .anyMatch(mark -> mark.name().startsWith("javax.xml.bind."))) {
            throw Unbindable.error("has annotations of javax.xml.bind", "use those of jakarta.xml.bind");
        }
    }

    /** The name of a class or an attribute as JAXB spells it: {@code URLList} gives {@code urlList}. */
    static String variableName(String javaName) {
        StringBuilder name = new StringBuilder();
        WORD_BREAK
                .splitAsStream(javaName)
                .forEach(word -> name.append(name.isEmpty() ? word.toLowerCase(Locale.ROOT) : capitalized(word)));
        return name.toString();
    }

    private static String capitalized(String word) {
        return word.isEmpty() || !Character.isLowerCase(word.charAt(0))
                ? word
                : Spelling.capitalize(word.toLowerCase(Locale.ROOT));
    }

    static Tag tag(String namespace, String local) {
        if (!isName(local)) {
            throw Unbindable.error(
                    "has the name \"" + local + "\", which XML does not allow",
                    "give a name with no prefix or space, and the namespace apart");
        }
        return new Tag(namespace, local);
    }

    static boolean isName(String local) {
        return XML_NAME.matcher(local).matches();
    }

    Marks marks(Name type) {
        return types.info(type).marks();
    }

    Marks packageMarks(Name type) {
        return types.packageMarks(type);
    }

    Optional<Name> superclass(Name type) {
        return types.info(type).supertypes().stream()
                .map(Type.Declared::name)
                .filter(name ->
                        !name.equals(Type.OBJECT.name()) && types.info(name).kind() == ClassInfo.Kind.CLASS)
                .findFirst();
    }

    /** The class and those that it extends, nearest first. */
    List<Name> ancestry(Name type) {
        List<Name> all = new ArrayList<>();
        for (Optional<Name> next = Optional.of(type); next.isPresent(); next = superclass(next.get())) {
            all.add(next.get());
        }
        return all;
    }

    /** The class, and the {@code @XmlTransient} ones above it, whose properties are its own. */
    List<Name> withFolded(Name type) {
        return ancestry(type).stream()
                .takeWhile(name ->
                        name.equals(type) || marks(name).foreign("XmlTransient").isPresent())
                .toList();
    }

    Optional<Name> base(Name type) {
        return ancestry(type).stream().skip(withFolded(type).size()).findFirst();
    }

    /** The value of an annotation that a class inherits, or else takes from its package. */
    String setting(Name type, String annotation, String otherwise) {
        return ancestry(type).stream()
                .flatMap(name -> marks(name).foreign(annotation).stream())
                .findFirst()
                .or(() -> packageMarks(type).foreign(annotation))
                .flatMap(mark -> mark.text("value"))
                .orElse(otherwise);
    }

    String packageNamespace(Name type) {
        return text(packageMarks(type).foreign("XmlSchema"), "namespace").orElse("");
    }

    Tag typeName(Name type) {
        Optional<Mark.Foreign> mark = marks(type).foreign("XmlType");
        return text(mark, "name").equals(Optional.of("")) ? new Tag("", "") : named(type, mark);
    }

    Optional<Tag> rootElement(Name type) {
        return marks(type).foreign("XmlRootElement").map(mark -> named(type, Optional.of(mark)));
    }

    Tag named(Name type, Optional<Mark.Foreign> mark) {
        return tag(
                text(mark, "namespace").orElseGet(() -> packageNamespace(type)),
                text(mark, "name").orElseGet(() -> variableName(type.simple())));
    }

    /** The namespace of a class's elements or attributes, by the {@code @XmlSchema} option for their form. */
    String localNamespace(Name type, String formOption) {
        if (!text(packageMarks(type).foreign("XmlSchema"), formOption).equals(Optional.of("QUALIFIED"))) {
            return "";
        }
        Tag name = typeName(type);
        return name.local().isEmpty() ? packageNamespace(type) : name.namespace();
    }

    /** The classes that this one makes known, though no property may hold them. */
    List<Name> seeAlso(Name type) {
        List<Name> all = new ArrayList<>(types.info(type).permitted());
        all(marks(type).foreign("XmlSeeAlso"), "value", Type.Declared.class).forEach(other -> all.add(other.name()));
        return all;
    }
}
