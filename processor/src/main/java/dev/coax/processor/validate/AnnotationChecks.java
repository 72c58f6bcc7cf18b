package dev.coax.processor.validate;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Signature;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.shape.Shapes;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.edge.Edge;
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
    private final Refusals refusals;

    private AnnotationChecks(Search search, Set<String> namedFunctions, Name name) {
        this.search = search;
        this.types = search.types();
        this.namedFunctions = namedFunctions;
        this.info = types.info(name);
        this.refusals = new Refusals(info);
    }

    /** What is wrong with the annotations of a class, given the functions that any {@code via} or {@code back} names. */
    public static List<Diagnostic> of(Search search, Set<String> namedFunctions, Name name) {
        AnnotationChecks checks = new AnnotationChecks(search, namedFunctions, name);
        new TypeChecks(search, checks.info, checks.refusals).type();
        GoalChecks goals = new GoalChecks(search, checks.info, checks.refusals);
        QueryAnnotations queries = new QueryAnnotations(checks.types, checks.info, checks.refusals);
        queries.type();
        for (Member member : checks.types.annotatedMembers(name)) {
            if (QueryAnnotations.areOn(member)) {
                queries.member(member);
            } else if (marksOf(member).anyMatch(marks -> !marks.all().isEmpty())) {
                checks.member(member);
                goals.member(member);
            }
        }
        return checks.refusals.all();
    }

    /** The simple names of the functions that a class's annotations name. */
    public static Stream<String> functionsNamedIn(Types types, Name name) {
        return types.annotatedMembers(name).stream()
                .flatMap(AnnotationChecks::marksOf)
                .flatMap(marks -> marks.every(Mark.Field.class).stream())
                .flatMap(field -> Stream.of("via", "back").flatMap(option -> Stream.ofNullable(field.get(option))))
                .map(function -> function.substring(function.lastIndexOf('.') + 1));
    }

    private static Stream<Marks> marksOf(Member member) {
        return Stream.concat(
                Stream.of(member.marks()), member.parameters().stream().map(Member.Parameter::marks));
    }

    private void member(Member member) {
        member.marks().first(Mark.Coerces.class).ifPresent(mark -> function(member, mark));
        boolean isGoal = member.is(Member.Flag.ABSTRACT)
                && Signature.of(member).isGoal()
                && (member.parameters().size() > 1 || !member.name().startsWith("set"));
        boolean isConstant = member.kind() == Member.Kind.FIELD
                && info.kind() == ClassInfo.Kind.ENUM
                && info.components().contains(member.name());
        // Each of several sources is like a property.
        List<Member.Parameter> sources = isGoal && search.declarations().isBundled(Signature.of(member))
                ? Signature.of(member).sources()
                : List.of();
        boolean isFunction = (member.isStatic() && !isConstant)
                || member.marks().has(Mark.Factory.class)
                || (member.marks().has(Mark.Coerces.class)
                        && !member.parameters().isEmpty());
        member.marks().every(Mark.Field.class).forEach(field -> {
            refusals.refuse(
                    isFunction,
                    Code.BAD_OPTION,
                    field.site(),
                    "@Field has no effect on " + member,
                    "move it to a property or a goal");
            refusals.refuse(
                    isConstant
                            && (field.has("value") == field.ignore()
                                    || field.given().size() > 1
                                    || (field.ignore() && !field.given().isEmpty())),
                    Code.BAD_OPTION,
                    field.site(),
                    "On a constant, @Field names its counterpart or says ignore",
                    "keep only value or ignore, and perhaps of");
            if (!isConstant) {
                field(field, isGoal);
            }
        });
        refusals.refuse(
                isGoal
                        && (member.marks().has(Mark.Sensitive.class)
                                || member.parameters().stream()
                                        .anyMatch(p -> p.marks().has(Mark.Sensitive.class) && !sources.contains(p))),
                Code.BAD_OPTION,
                member.site(),
                "@Sensitive has no effect on a goal",
                "move it to the property that holds the value");
        member.parameters()
                .forEach(parameter -> parameter.marks().every(Mark.Field.class).forEach(field -> {
                    refusals.refuse(
                            isGoal && !sources.contains(parameter),
                            Code.BAD_OPTION,
                            field.site(),
                            "@Field has no effect on a goal's parameter",
                            "move it to the method");
                    field(field, isGoal && !sources.contains(parameter));
                }));
        marksOf(member)
                .flatMap(marks -> marks.every(Mark.Identifier.class).stream())
                .forEach(this::identifier);
        if (member.isInstanceField()
                && info.kind() == ClassInfo.Kind.CLASS
                && !member.marks().all().stream()
                        .allMatch(mark -> mark instanceof Mark.DropsAllowed || mark instanceof Mark.Foreign)) {
            refusals.refuse(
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
        // An instance method is an edge of the integrations that extend or use its class, unless that is a value
        // itself.
        boolean isValue = info.kind() == ClassInfo.Kind.ENUM
                || info.marks().has(Mark.Coerces.class)
                || (!info.isAbstract() && !info.typeParameters().isEmpty())
                || member.type().is(info.name())
                || member.values().stream().anyMatch(p -> p.type().is(info.name()));
        Optional<Edge.Function> function = Edge.Function.of(member, info, isValue ? null : info.name());
        refusals.refuse(
                function.isEmpty(),
                Code.BAD_FUNCTION,
                site,
                member + " is not a function from one value to another",
                "give it one argument that is not an Optional, and make it static unless its class is for uses; or make it an instance method of none");
        refusals.refusePrivate(member, site);
        refusals.refuse(
                !mark.counterparts().isEmpty() || !mark.uses().isEmpty() || mark.preserveIdentity(),
                Code.BAD_FUNCTION,
                site,
                "to, from, uses and preserveIdentity have no effect on " + member,
                "move them to the type");
        function.ifPresent(edge -> {
            boolean scalars = edge.isBetweenScalars(types);
            refusals.refuse(
                    mark.always() && !scalars,
                    Code.BAD_FUNCTION,
                    site,
                    "always = true has no effect on " + member + ", which is not between two JDK scalars",
                    "remove it");
            refusals.refuse(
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
        refusals.refuse(
                !onGoal && field.has("target"),
                Code.BAD_OPTION,
                site,
                "target is for the @Field of a goal",
                "name the counterpart with value");
        refusals.refuse(
                onGoal && (field.has("back") || field.of() != null),
                Code.BAD_OPTION,
                site,
                "A goal has one direction and one counterpart, so back and of have no effect",
                "remove them");
        refusals.refuse(
                field.has("back") && !field.has("via") && !onGoal && !onlyFrom(),
                Code.BAD_OPTION,
                site,
                "back is the opposite of via, which is missing",
                "add via");
        refusals.refuse(
                field.ignore() && (converts || field.has("constant")),
                Code.BAD_OPTION,
                site,
                "An ignored property takes no other option",
                "remove ignore, or the others");
        refusals.refuse(
                onGoal && field.ignore() && !field.has("value") && !field.has("target"),
                Code.BAD_OPTION,
                site,
                "ignore names no property",
                "add target for a property of the result, or value for one of the source");
        refusals.refuse(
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
            refusals.refuse(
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
        refusals.refuse(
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
            refusals.refuse(
                    !exists,
                    Code.BAD_IDENTIFIER,
                    mark.site(),
                    "inverse = \"" + mark.inverse() + "\" names no collection of the linked type",
                    "name one, or remove it");
        }
    }
}
