package dev.coax.processor.model.plan;

import dev.coax.processor.model.Type;
import java.util.List;

/**
 * A built-in conversion: a static call {@code owner.method(value, constants..., problems, at)}.
 *
 * <p>The method is chosen so that the source reaches {@code parameter} by unboxing or lossless widening alone. One with
 * a reference parameter accepts {@code null}: it gives {@code null} or, if its result is primitive, a problem.
 *
 * @param owner the simple name of a class in the runtime's {@code scalar} package
 * @param result the target type, unboxed
 * @param checked whether it can fail, and so takes {@code problems} and {@code at}
 */
public record ScalarCall(
        String owner, String method, Type parameter, Type result, List<Constant> constants, boolean checked) {

    /**
     * An argument that is made once, as a field: {@code static final Type NAME = Type.of("arguments"...)}.
     *
     * @param type the simple name of a class in the runtime's {@code scalar} package
     * @param name a name for the field, in upper case
     */
    public record Constant(String type, String name, List<String> arguments) {}
}
