package dev.coax.processor.search;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Container;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Scope;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.search.edge.Shortest;
import dev.coax.processor.search.scalar.Literal;
import dev.coax.processor.search.scalar.ScalarOutcome;
import dev.coax.processor.search.scalar.Scalars;
import dev.coax.runtime.convert.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes flows: takes {@code Optional} off both ends, and reads the literals that stand in for absent values. */
public final class Flows {
    private final Attempt attempt;
    private final Scope scope;

    public Flows(Attempt attempt) {
        this.attempt = attempt;
        this.scope = attempt.search().scopes().inside(attempt.pair().scope(), attempt.source(), attempt.target());
    }

    Flow of(Type from, Type to, Hints hints, @Nullable Declaration root) {
        Type source = Wrapper.read(from.upper());
        Type target = Wrapper.written(to.bound());
        String orElse = hints.orElse();
        // Text cannot spell a collection, so on one it is for the elements.
        if (orElse == null || (attempt.types().isContainer(target) && !isEmptyContainer(orElse))) {
            return new Flow(from.upper(), to.bound(), new Pair(scope, source, target, hints, root), null);
        }
        Type lenient =
                target.nullness() == Nullness.NULLABLE ? target : target.boxed().unmarked();
        Pair pair = new Pair(scope, source, lenient, hints.withOrElse(null), root);
        return new Flow(from.upper(), to.bound(), pair, literal(orElse, lenient.unmarked(), hints));
    }

    /** Text from an annotation as a value of the type. What can be checked now, is. */
    public Value.Literal literal(String text, Type to, Hints hints) {
        Type target = Wrapper.written(to);
        Optional<Container> container = attempt.types().container(target);
        if (container.isPresent() && isEmptyContainer(text)) {
            Type element = container.get().element().bound().boxed();
            Type key = container.get().key();
            Type empty =
                    key == null ? Type.declared(List.class, element) : Type.declared(Map.class, key.bound(), element);
            return new Value.Literal(text, null, of(empty, to, Hints.NONE, null));
        }
        Hints plain = Hints.of(Hints.Mode.VERBATIM);
        Hints formatted = new Hints(hints.options(), null, null, null, Hints.Mode.VERBATIM, hints.site()).tidy();
        // The property's own format serves if the text is in it; otherwise the text is in the standard form.
        boolean useFormat = !hints.options().isEmpty() && read(text, target, formatted) instanceof Literal.Value;
        Hints spelled = useFormat ? formatted : plain;
        Literal read = read(text, target, spelled);
        if (read instanceof Literal.Invalid invalid) {
            attempt.report(Failure.of(
                            Code.BAD_LITERAL,
                            "The literal \"" + text + "\" " + invalid.reason(),
                            "write a value of " + target + " as text")
                    .at(hints.site()));
        }
        boolean inSource = target.unboxed().isPrimitive()
                || (attempt.types().isEnum(target)
                        && attempt.search()
                                .chains()
                                .best(new Pair(scope, Type.STRING, target, spelled, null))
                                .isNone());
        Object known = inSource && read instanceof Literal.Value value ? value.value() : null;
        return new Value.Literal(text, known, of(Type.STRING, to, spelled, null));
    }

    private static boolean isEmptyContainer(String text) {
        return text.isEmpty() || text.equals("[]");
    }

    // Null where only a user's function can tell, at run time.
    private @Nullable Literal read(String text, Type target, Hints hints) {
        if (attempt.search().chains().best(new Pair(scope, Type.STRING, target, hints, null))
                instanceof Shortest.One one) {
            return one.steps().getFirst() instanceof Step.Convert parse
                            && parse.pair().root() == null
                    ? read(text, parse.result(), hints)
                    : null;
        }
        if (target instanceof Type.Declared declared && attempt.types().isEnum(target)) {
            List<String> constants = attempt.types().info(declared.name()).components();
            return constantNamed(text, constants)
                    .<Literal>map(Literal.Value::new)
                    .orElse(new Literal.Invalid("is not one of " + Spelling.list(constants)));
        }
        return Scalars.find(Type.STRING, target, hints.options()) instanceof ScalarOutcome.Found
                ? Scalars.evaluate(text, target, hints.options())
                : null;
    }

    /** The constant with exactly this name, or else the only one that differs in case and separators. */
    public static Optional<String> constantNamed(String name, List<String> constants) {
        if (constants.contains(name)) {
            return Optional.of(name);
        }
        String folded = Names.fold(name);
        List<String> alike =
                constants.stream().filter(c -> Names.fold(c).equals(folded)).toList();
        return alike.size() == 1 ? Optional.of(alike.getFirst()) : Optional.empty();
    }
}
