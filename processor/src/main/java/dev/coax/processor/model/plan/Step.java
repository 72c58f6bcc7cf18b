package dev.coax.processor.model.plan;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One step of a chain. */
public sealed interface Step {
    /** The type of what it gives, with any {@code Optional} taken off. */
    Type result();

    /** Whether it may turn a present value into nothing, as far as the step itself can tell. */
    default boolean isPartial() {
        return false;
    }

    /** What does it, in a word or two. */
    String how();

    /** A chain as a user reads it: {@code Cents → Money (Cents.money) → Net (Money.net)}. */
    static String describe(Type source, List<Step> steps) {
        return steps.stream()
                .map(step -> " → " + step.result() + (step.how().isEmpty() ? "" : " (" + step.how() + ")"))
                .collect(Collectors.joining("", source.toString(), ""));
    }

    /**
     * A user's function.
     *
     * @param returned its declared result, with its type variables bound
     * @param provider the class whose instance has it, for a one-argument instance method
     */
    record Call(
            Member function,
            Type input,
            Type returned,
            @Nullable Name provider) implements Step {
        @Override
        public Type result() {
            return Wrapper.read(returned);
        }

        @Override
        public boolean isPartial() {
            return Wrapper.mayBeAbsent(returned);
        }

        @Override
        public String how() {
            return function.toString();
        }
    }

    /** A test for a subtype. */
    record Cast(Type.Declared result) implements Step {
        @Override
        public boolean isPartial() {
            return true;
        }

        @Override
        public String how() {
            return "if it is one";
        }
    }

    /** An accessor. */
    record Read(Property property) implements Step {
        @Override
        public Type result() {
            return Wrapper.read(property.type());
        }

        @Override
        public boolean isPartial() {
            return Wrapper.wraps(property.type());
        }

        @Override
        public String how() {
            return property.name();
        }
    }

    /** Another pair's route. */
    record Convert(Pair pair) implements Step {
        @Override
        public Type result() {
            return pair.target();
        }

        @Override
        public String how() {
            return pair.root() == null ? "" : pair.root().toString();
        }
    }

    /** From ids to objects or back, one or a list, through the {@code Links}. */
    record Follow(Name type, boolean toObject, boolean many) implements Step {
        public Type input() {
            return shaped(toObject ? Type.STRING : Type.declared(type));
        }

        @Override
        public Type result() {
            return shaped(toObject ? Type.declared(type) : Type.STRING);
        }

        private Type shaped(Type one) {
            return many ? Type.declared(List.class, one) : one;
        }

        @Override
        public String how() {
            return toObject ? "by id" : "its id";
        }
    }

    /** A step into or out of another library's value type. */
    record Library(Builtin operation, Type result, @Nullable String option) implements Step {
        public Library(Builtin operation, Type result) {
            this(operation, result, null);
        }

        @Override
        public String how() {
            return "";
        }
    }

    /** One part of a composite id. */
    record Part(int index, int count) implements Step {
        @Override
        public Type result() {
            return Type.STRING;
        }

        @Override
        public String how() {
            return "part " + (index + 1) + " of " + count;
        }
    }
}
