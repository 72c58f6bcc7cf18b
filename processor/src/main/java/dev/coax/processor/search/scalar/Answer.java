package dev.coax.processor.search.scalar;

import dev.coax.processor.model.plan.ScalarCall;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.convert.Problems;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** What a rule says of a pair: a function to call, or the outcome that stands in its place. */
sealed interface Answer {
    Answer NONE = new Declined(new ScalarOutcome.None());

    ScalarOutcome outcome();

    static Answer needsZone(String reason) {
        return new Declined(new ScalarOutcome.NeedsOption(reason, "zone = \"UTC\""));
    }

    static Answer bad(String reason, String fix) {
        return new Declined(new ScalarOutcome.BadOption(reason, fix));
    }

    /** There is no call. */
    record Declined(ScalarOutcome outcome) implements Answer {}

    /** A function of the runtime. Its signature is read from the runtime itself, so the two cannot disagree. */
    record Call(Method method, Scalar target, List<Setting> settings) implements Answer {
        /** The overload that Java would choose for the source, among the owner's functions that give the target. */
        static Call of(Class<?> owner, Scalar source, Scalar target, Setting... settings) {
            Method best = null;
            for (Method method : owner.getMethods()) {
                if (method.getName().equals(target.function())
                        && reaches(source.javaClass(), parameter(method))
                        && (best == null || reaches(parameter(method), parameter(best)))) {
                    best = method;
                }
            }
            if (best == null) {
                throw new IllegalStateException(owner + " has no function from " + source + " to " + target);
            }
            return new Call(best, target, List.of(settings));
        }

        @Override
        public ScalarOutcome outcome() {
            return new ScalarOutcome.Found(new ScalarCall(
                    method.getDeclaringClass().getSimpleName(),
                    method.getName(),
                    Scalar.typeOf(parameter(method)),
                    target.type(),
                    settings.stream().map(Setting::constant).toList(),
                    isChecked()));
        }

        /** Runs the function now. */
        Literal apply(Object value) {
            List<Object> arguments = new ArrayList<>(List.of(value));
            settings.forEach(setting -> arguments.add(setting.value()));
            if (isChecked()) {
                arguments.addAll(List.of(Problems.NONE_EXPECTED, ""));
            }
            try {
                return new Literal.Value(method.invoke(null, arguments.toArray()));
            } catch (ReflectiveOperationException e) {
                if (e.getCause() instanceof CoercionException refused) {
                    return new Literal.Invalid(refused.problems().getFirst().reason());
                }
                throw new LinkageError("Cannot call " + method, e);
            }
        }

        private boolean isChecked() {
            return method.getParameterCount() > 1 + settings.size();
        }

        private static Class<?> parameter(Method method) {
            return method.getParameterTypes()[0];
        }

        private static boolean reaches(Class<?> from, Class<?> to) {
            if (!from.isPrimitive() || !to.isPrimitive()) {
                return to.isAssignableFrom(from);
            }
            // Java's own order: a long is more specific than a float, though a float does not hold every long.
            List<Class<?>> numbers = List.of(byte.class, short.class, int.class, long.class, float.class, double.class);
            return from == to || (numbers.contains(from) && numbers.indexOf(from) < numbers.indexOf(to));
        }
    }
}
