package dev.coax.processor.validate;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Diagnostic;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.shape.Shapes;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.edge.Declarations;
import dev.coax.processor.search.edge.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks that each annotation in a class stands where it has a meaning, with options that go together. */
public final class AnnotationChecks {
    private static final List<String> CONVERTING = List.of("via", "back", "format", "zone", "clockChange", "orElse");

    private final Search search;
    private final Types types;
    private final Set<String> namedFunctions;
    private final ClassInfo info;
    private final List<Diagnostic> diagnostics = new ArrayList<>();

    private AnnotationChecks(Search search, Set<String> namedFunctions, Name name) {
        this.search = search;
        this.types = search.types();
        this.namedFunctions = namedFunctions;
        this.info = types.info(name);
    }

    /** What is wrong with the annotations of a class, given the functions that any {@code via} or {@code back} names. */
    public static List<Diagnostic> of(Search search, Set<String> namedFunctions, Name name) {
        AnnotationChecks checks = new AnnotationChecks(search, namedFunctions, name);
        checks.type();
        checks.types.declaredMembers(name).forEach(checks::member);
        return List.copyOf(checks.diagnostics);
    }

    /** The simple names of the functions that a class's annotations name. */
    public static Stream<String> functionsNamedIn(Types types, Name name) {
        return types.declaredMembers(name).stream()
                .flatMap(AnnotationChecks::marksOf)
                .flatMap(marks -> marks.every(Mark.Field.class).stream())
                .flatMap(field -> Stream.of("via", "back").flatMap(option -> Stream.ofNullable(field.get(option))))
                .map(function -> function.substring(function.lastIndexOf('.') + 1));
    }

    private static Stream<Marks> marksOf(Member member) {
        return Stream.concat(
                Stream.of(member.marks()), member.parameters().stream().map(Member.Parameter::marks));
    }

    private void type() {
        List<Mark.Scoped> roots = info.marks().every(Mark.Scoped.class);
        for (Mark.Scoped mark : roots) {
            Site site = mark.site();
            mark.uses().stream().flatMap(Types::classesIn).forEach(types::info);
            refuse(
                    info.access() == Access.PRIVATE,
                    Code.INACCESSIBLE,
                    site,
                    info.name() + " is private, so no generated class can use it",
                    "make it package-private or public");
            refuse(
                    !info.typeParameters().isEmpty(),
                    Code.BAD_DECLARATION,
                    site,
                    info.name() + " is generic",
                    "name its type arguments in the goals of an @Integration that has no type parameters");
            if (mark instanceof Mark.Coerces coerces) {
                conversions(coerces);
            } else if (!(mark instanceof Mark.Row)) {
                implementable(mark);
            }
        }
        for (Mark.Field field : info.marks().every(Mark.Field.class)) {
            boolean names = field.has("value") != field.has("target");
            boolean acts = field.ignore() != field.has("constant")
                    && Stream.of("via", "back", "orElse").noneMatch(field::has);
            refuse(
                    !names || !acts,
                    Code.BAD_OPTION,
                    field.site(),
                    "On a type, @Field names a property of the counterpart, to ignore it or give it a constant",
                    "write @Field(value = \"property\", ignore = true), or move it to a property or a goal");
        }
    }

    private void conversions(Mark.Coerces mark) {
        refuse(
                mark.counterparts().isEmpty() || mark.always(),
                Code.BAD_DECLARATION,
                mark.site(),
                "@Coerces on " + info.name()
                        + (mark.always() ? " says always, which is for functions" : " names no type"),
                "say only to, from and uses");
        for (Type other : mark.counterparts()) {
            refuse(
                    other.is(info.name())
                            || other == Type.Primitive.VOID
                            || other.everyPart().anyMatch(Type.Wildcard.class::isInstance),
                    Code.BAD_DECLARATION,
                    mark.site(),
                    "@Coerces cannot convert " + info.name() + " to or from " + other,
                    "name another type with no type parameters, or declare a goal");
        }
    }

    private void implementable(Mark.Scoped mark) {
        boolean isConnector = mark instanceof Mark.Connector;
        boolean isInterface = info.kind() == ClassInfo.Kind.INTERFACE;
        boolean extensible = isInterface
                || (!isConnector
                        && info.kind() == ClassInfo.Kind.CLASS
                        && info.isAbstract()
                        && !info.inner()
                        && types.declaredMembers(info.name()).stream()
                                .anyMatch(m -> m.kind() == Member.Kind.CONSTRUCTOR && m.access() != Access.PRIVATE));
        refuse(
                !extensible || !info.permitted().isEmpty(),
                Code.BAD_DECLARATION,
                mark.site(),
                info.name() + " cannot be implemented",
                isConnector
                        ? "make it an interface that is not sealed"
                        : "make it an interface, or a static abstract class with a constructor that is not private; neither sealed");
        refuse(
                isConnector && info.marks().has(Mark.Integration.class),
                Code.BAD_DECLARATION,
                mark.site(),
                info.name() + " is both a connector and an integration",
                "split it, and list the integration in the connector's uses");
        if (!isConnector) {
            for (Member method : search.declarations().abstractMethods(info.name())) {
                refuse(
                        !Declarations.isGoal(method),
                        Code.BAD_DECLARATION,
                        method.site(),
                        method + " is not a goal",
                        "take one value, and perhaps Links, return a value, and have no type parameters");
            }
        }
    }

    private void member(Member member) {
        member.marks().first(Mark.Coerces.class).ifPresent(mark -> function(member, mark));
        boolean isGoal = member.is(Member.Flag.ABSTRACT)
                && Declarations.isGoal(member)
                && !member.name().startsWith("set");
        boolean isFunction = member.isStatic()
                || (member.marks().has(Mark.Coerces.class)
                        && !member.parameters().isEmpty());
        member.marks().every(Mark.Field.class).forEach(field -> {
            refuse(
                    isFunction,
                    Code.BAD_OPTION,
                    field.site(),
                    "@Field has no effect on " + member,
                    "move it to a property or a goal");
            field(field, isGoal);
        });
        refuse(
                isGoal && marksOf(member).anyMatch(marks -> marks.has(Mark.Sensitive.class)),
                Code.BAD_OPTION,
                member.site(),
                "@Sensitive has no effect on a goal",
                "move it to the property that holds the value");
        member.parameters().stream()
                .flatMap(p -> p.marks().every(Mark.Field.class).stream())
                .forEach(field -> {
                    refuse(
                            isGoal,
                            Code.BAD_OPTION,
                            field.site(),
                            "@Field has no effect on a goal's parameter",
                            "move it to the method");
                    field(field, isGoal);
                });
        marksOf(member)
                .flatMap(marks -> marks.every(Mark.Identifier.class).stream())
                .forEach(this::identifier);
        if (member.isInstanceField()
                && info.kind() == ClassInfo.Kind.CLASS
                && !member.marks().all().stream()
                        .allMatch(mark -> mark instanceof Mark.DropsAllowed || mark instanceof Mark.Foreign)) {
            refuse(
                    !isProperty(member),
                    Code.BAD_OPTION,
                    member.site(),
                    "The annotations of " + member + " have no effect, because no property has its name",
                    "move them to the getter, or name the field like it");
        }
    }

    private boolean isProperty(Member field) {
        if (field.access() != Access.PRIVATE) {
            return true;
        }
        Shapes shapes = search.shapes(info.name().packageName());
        return Stream.concat(shapes.readable(info.any()).stream(), shapes.creation(info.any()).slots().stream())
                .anyMatch(property -> property.name().equals(field.name()));
    }

    private void function(Member member, Mark.Coerces mark) {
        Site site = mark.site();
        // A base type's instance methods are edges of the integrations that extend it.
        Optional<Edge.Function> function = Edge.Function.of(member, info, info.isAbstract() ? info.name() : null);
        refuse(
                function.isEmpty(),
                Code.BAD_FUNCTION,
                site,
                member + " is not a function from one value to another",
                "make it a static method or constructor of one argument that is not an Optional, or an instance method of none");
        refuse(
                member.access() == Access.PRIVATE,
                Code.BAD_FUNCTION,
                site,
                member + " is private",
                "make it package-private or public");
        refuse(
                !mark.counterparts().isEmpty() || !mark.uses().isEmpty() || mark.preserveIdentity(),
                Code.BAD_FUNCTION,
                site,
                "to, from, uses and preserveIdentity have no effect on " + member,
                "move them to the type");
        function.ifPresent(edge -> {
            boolean scalars = edge.isBetweenScalars(types);
            refuse(
                    mark.always() && !scalars,
                    Code.BAD_FUNCTION,
                    site,
                    "always = true has no effect on " + member + ", which is not between two JDK scalars",
                    "remove it");
            refuse(
                    scalars && !mark.always() && !namedFunctions.contains(member.name()),
                    Code.UNUSED_SCALAR_FUNCTION,
                    site,
                    member + " converts " + edge.source() + " to " + edge.result()
                            + ", and would touch every such value",
                    "name it in @Field(via = \"" + member.name() + "\"), or say @Coerces(always = true)");
        });
    }

    private void field(Mark.Field field, boolean onGoal) {
        Site site = field.site();
        boolean converts = CONVERTING.stream().anyMatch(field::has);
        refuse(
                !onGoal && field.has("target"),
                Code.BAD_OPTION,
                site,
                "target is for the @Field of a goal",
                "name the counterpart with value");
        refuse(
                onGoal && (field.has("back") || field.of() != null),
                Code.BAD_OPTION,
                site,
                "A goal has one direction and one counterpart, so back and of have no effect",
                "remove them");
        refuse(
                field.has("back") && !field.has("via") && !onGoal && !onlyFrom(),
                Code.BAD_OPTION,
                site,
                "back is the opposite of via, which is missing",
                "add via");
        refuse(
                field.ignore() && (converts || field.has("constant")),
                Code.BAD_OPTION,
                site,
                "An ignored property takes no other option",
                "remove ignore, or the others");
        refuse(
                onGoal && field.ignore() && !field.has("value") && !field.has("target"),
                Code.BAD_OPTION,
                site,
                "ignore names no property",
                "add target for a property of the result, or value for one of the source");
        refuse(
                field.has("constant") && (field.has("orElse") || (onGoal && (field.has("value") || field.has("via")))),
                Code.BAD_OPTION,
                site,
                "A constant needs no source, function or orElse",
                "remove constant, or the others");
        if (field.of() != null) {
            Type of = field.of();
            List<Type> declared = info.marks()
                    .first(Mark.Coerces.class)
                    .map(Mark.Coerces::counterparts)
                    .orElse(List.of());
            Types.classesIn(of).forEach(types::info);
            refuse(
                    !types.isStructured(of) && !declared.contains(of),
                    Code.BAD_OPTION,
                    site,
                    "of = " + of + " names no type with properties",
                    "name the counterpart type, not the property's");
        }
    }

    private boolean onlyFrom() {
        return info.marks()
                .first(Mark.Coerces.class)
                .filter(mark -> mark.to().isEmpty())
                .isPresent();
    }

    private void identifier(Mark.Identifier mark) {
        Type linked = mark.linked();
        refuse(
                linked != null
                        && (!(types.isStructured(linked) || types.isEnum(linked))
                                || !linked.parts().isEmpty()),
                Code.BAD_IDENTIFIER,
                mark.site(),
                "A link cannot point at " + linked,
                "name the ontology type whose id the property holds");
        if (!mark.inverse().isEmpty()) {
            boolean exists = linked != null
                    && search.messages().properties(linked).stream()
                            .anyMatch(p -> p.name().equals(mark.inverse())
                                    && types.elementOf(p.type()).isPresent());
            refuse(
                    !exists,
                    Code.BAD_IDENTIFIER,
                    mark.site(),
                    "inverse = \"" + mark.inverse() + "\" names no collection of the linked type",
                    "name one, or remove it");
        }
    }

    private void refuse(boolean wrong, Code code, Site site, String headline, String fix) {
        // The compiler copies a record component's annotations to its field, accessor and parameter.
        boolean repeated = info.kind() == ClassInfo.Kind.RECORD
                && diagnostics.stream().anyMatch(d -> d.headline().equals(headline));
        if (wrong && !repeated) {
            diagnostics.add(Diagnostic.of(code, site, headline, fix).orAt(Site.of(info.name())));
        }
    }
}
