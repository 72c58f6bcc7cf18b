package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Scope;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Flows;
import dev.coax.processor.search.structure.Directive;
import dev.coax.processor.search.structure.Paths;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Tier 1, at a goal's root: what its {@code @Field} annotations say of the whole result or of its properties. */
final class ResultFieldRule implements Rule {
    /** The pair for a declaration's whole result. */
    static Pair rootPair(Declaration declaration, Scope scope) {
        Type target = Wrapper.written(declaration.target());
        boolean defaulted = hints(declaration).orElse() != null && target.nullness() != Nullness.NULLABLE;
        Type wanted = defaulted ? target.boxed().unmarked() : target;
        return new Pair(scope, Wrapper.read(declaration.source()), wanted, Hints.NONE, declaration);
    }

    static Hints hints(Declaration declaration) {
        if (declaration.fields().isEmpty()) {
            return Hints.NONE;
        }
        List<Name> places = Stream.of(declaration.source(), declaration.target())
                .flatMap(Types::classesIn)
                .toList();
        return Directive.hints(
                declaration.resultFields().stream().map(Directive::ofResult).toList(), places);
    }

    @Override
    public Optional<Route> apply(Attempt attempt) {
        Declaration root = attempt.pair().root();
        if (root == null) {
            return Optional.empty();
        }
        if (root.fields().isEmpty()) {
            return attempt.search().bundles().isBundle(attempt.source())
                    ? StructureRule.refuseToPassFunction(attempt).or(() -> StructureRule.asked(attempt))
                    : Optional.empty();
        }
        Hints hints = hints(root);
        Optional<Mark.Field> path =
                root.resultFields().stream().filter(field -> field.has("value")).findFirst();
        Optional<Mark.Field> constant = root.resultFields().stream()
                .filter(field -> field.has("constant"))
                .findFirst();
        boolean whole = path.filter(Mark.Field::isWhole).isPresent();
        if (!root.propertyFields().isEmpty() || (whole && hints.via() == null)) {
            boolean conflicts = hints.via() != null
                    || !hints.options().isEmpty()
                    || constant.isPresent()
                    || (path.isPresent() && !whole);
            return conflicts
                    ? attempt.fail(Failure.of(
                                    Code.BAD_OPTION,
                                    "One @Field gives the whole result of " + root
                                            + ", and another asks for it by structure",
                                    "add target = \"property\" to it, or remove the other")
                            .at(root.resultFields().getFirst().site()))
                    : new EnumRule().apply(attempt).or(() -> StructureRule.asked(attempt));
        }
        if (constant.isPresent()) {
            String text = Objects.requireNonNull(constant.get().get("constant"));
            return Optional.of(new Route.Whole(new Flows(attempt)
                    .literal(text, attempt.target(), hints.at(constant.get().site()))));
        }
        if (path.isPresent() && !whole) {
            return Optional.of(Paths.resolve(attempt, attempt.source(), path.get())
                    .<Route>map(read -> new Route.Whole(
                            new Value.Read(read, attempt.flow(Paths.typeOf(read, 0), attempt.target(), hints))))
                    .orElse(new Route.None()));
        }
        Pair pair = attempt.pair();
        Hints rest = attempt.types().isContainer(pair.target()) ? hints : hints.withOrElse(null);
        return Optional.of(
                Route.Chain.to(new Pair(pair.scope(), pair.source(), pair.target(), rest, root.withoutFields())));
    }
}
