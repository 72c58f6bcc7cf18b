package dev.coax.processor.search.edge;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Subtyping;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.TypeParameter;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A declared way from one type to another. */
public sealed interface Edge {
    /** An order that does not depend on the order of declaration. */
    Comparator<Edge> ORDER = Comparator.comparing(Edge::key);

    Type source();

    /** What it gives, with any {@code Optional} taken off. */
    Type result();

    String key();

    /** One direction of a type's {@code @Coerces}. */
    record Conversion(Declaration declaration) implements Edge {
        @Override
        public Type source() {
            return declaration.source();
        }

        @Override
        public Type result() {
            return declaration.target();
        }

        @Override
        public String key() {
            return declaration.owner().qualified() + "@" + declaration.method();
        }
    }

    /**
     * A user's method or constructor.
     *
     * @param provider the class whose instance has it, for a one-argument instance method
     */
    record Function(
            Member member,
            Type source,
            List<TypeParameter> variables,
            @Nullable Name provider) implements Edge {
        /** The member as a function, if it has the form of one. */
        public static Optional<Function> of(Member member, ClassInfo owner, @Nullable Name provider) {
            if (member.kind() == Member.Kind.FIELD
                    || member.type() == Type.Primitive.VOID
                    || !hasPlainContexts(member)) {
                return Optional.empty();
            }
            boolean ofClass = member.kind() == Member.Kind.CONSTRUCTOR || member.isInstanceFunction(0);
            List<TypeParameter> variables = ofClass
                    ? Stream.concat(owner.typeParameters().stream(), member.typeParameters().stream())
                            .toList()
                    : member.typeParameters();
            if (member.isInstanceFunction(0)) {
                return Optional.of(new Function(member, owner.self(), variables, null));
            }
            boolean needsInstance = member.isInstanceFunction(1);
            boolean callable = member.kind() == Member.Kind.CONSTRUCTOR
                    ? !owner.isAbstract() && !owner.inner()
                    : !needsInstance
                            || (provider != null
                                    && !(member.is(Member.Flag.ABSTRACT)
                                            && owner.marks().has(Mark.Integration.class)));
            if (member.values().size() != 1
                    || !callable
                    || Wrapper.wraps(member.values().getFirst().type())) {
                return Optional.empty();
            }
            return Optional.of(new Function(
                    member, member.values().getFirst().type(), variables, needsInstance ? provider : null));
        }

        /** Whether each context can be found by its type alone. */
        static boolean hasPlainContexts(Member member) {
            List<Type> contexts = member.contexts();
            return contexts.isEmpty()
                    || (contexts.stream().map(Type::boxed).distinct().count() == contexts.size()
                            && contexts.stream().flatMap(Type::everyPart).noneMatch(Type.Variable.class::isInstance));
        }

        @Override
        public Type result() {
            return Wrapper.read(member.type());
        }

        @Override
        public String key() {
            return member.owner().qualified() + "." + member.signature();
        }

        boolean isAlways() {
            return member.marks()
                    .first(Mark.Coerces.class)
                    .filter(Mark.Coerces::always)
                    .isPresent();
        }

        public boolean isBetweenScalars(Types types) {
            return types.isScalar(source) && types.isScalar(result());
        }

        /** The call for a value of the given type, if it fits. The goal binds variables that the value leaves free. */
        public Optional<Step.Call> applyTo(Type value, Type goal, Subtyping subtyping) {
            Map<String, Type> bindings = new HashMap<>();
            if (!variables.isEmpty()) {
                subtyping.bind(source, value, bindings);
                goal.everyPart().forEach(part -> subtyping.bind(result(), part, bindings));
                if (!subtyping.satisfies(variables, bindings)) {
                    return Optional.empty();
                }
            }
            Type input = source.substitute(bindings).upper();
            return subtyping.isFree(value, input)
                    ? Optional.of(new Step.Call(
                            member, input, member.type().substitute(bindings).upper(), provider))
                    : Optional.empty();
        }
    }
}
