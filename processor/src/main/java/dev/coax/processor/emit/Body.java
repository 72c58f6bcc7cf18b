package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Type;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** The statements of one method or lambda, and the names in it. */
final class Body {
    private final Unit unit;
    private final Set<String> names;
    private final Snippet problems;
    private final Snippet.Builder code = new Snippet.Builder();
    private int problemUses;
    private String hint = "value";

    /** A method's body. */
    Body(Unit unit) {
        this(unit, new HashSet<>(), Snippet.of("problems"));
    }

    private Body(Unit unit, Set<String> names, Snippet problems) {
        this.unit = unit;
        this.names = names;
        this.problems = problems;
    }

    /** The body of a lambda in this one, which records its problems in the named variable. */
    Body inner(String problemsName) {
        return new Body(unit, names, Snippet.of("$L", problemsName));
    }

    /** A body that throws at the first problem. */
    static Body expectingNoProblems(Unit unit) {
        return new Body(unit, new Body(unit).names, Snippet.of("$T.NONE_EXPECTED", Support.PROBLEMS));
    }

    /** The variable that gathers problems. Asking for it counts as a use. */
    Snippet problems() {
        problemUses++;
        return problems;
    }

    int problemUses() {
        return problemUses;
    }

    String name(String suggestion) {
        return unit.variables.local(suggestion, names);
    }

    /** What to call the variables that the next expressions may need. */
    void workingOn(String name) {
        hint = name;
    }

    /** Declares a variable for the value. */
    Expr local(String suggestion, Expr value) {
        String name = name(suggestion);
        add("$T $L =$W$L", unit.type(value.type()), name, value.code());
        return Expr.variable(name, value.type(), value.presence());
    }

    /** The value in a form that can be used twice. */
    Expr repeatable(Expr value) {
        return value.form() == Expr.Form.SIMPLE ? value : local(hint + "Value", value);
    }

    void add(String format, Object... arguments) {
        code.add("$[").add(format, arguments).add(";\n$]");
    }

    void comment(String text) {
        code.add("// $L\n", text);
    }

    void raw(Snippet block) {
        code.add(block);
    }

    void open(String format, Object... arguments) {
        code.add(format, arguments).add(" {\n$>");
    }

    void next(String format, Object... arguments) {
        code.add("$<} ");
        open(format, arguments);
    }

    void close() {
        code.add("$<}\n");
    }

    void returnIf(Snippet condition, Snippet value) {
        open("if ($L)", condition);
        add("return $L", value);
        close();
    }

    /** Records a problem by a call that gives null, and returns the placeholder for the type. */
    void giveUp(Type type, String format, Object... arguments) {
        Snippet call = Snippet.of("$L.$L", problems(), Snippet.of(format, arguments));
        if (type.isPrimitive()) {
            add("$L", call);
        }
        add("return $L", type.isPrimitive() ? Expr.placeholder(type) : call);
    }

    /** Starts the catch clause for all that these members may throw. */
    void catching(Stream<Member> members) {
        catching(Support.exception(Member.Checked.widest(members)));
    }

    void catching(ClassName exception) {
        next("catch ($T e)", exception);
    }

    /** Records the caught exception against the source, and gives up. */
    void threw(Type type, boolean sensitive) {
        String before = sensitive ? name("before") : "";
        if (sensitive) {
            add("int $L = $L.mark()", before, problems());
        }
        add("$L.caught(at, source, e)", problems());
        if (sensitive) {
            add("$L.conceal($L, at)", problems(), before);
        }
        add("return $L", Expr.placeholder(type));
    }

    /** A lambda that runs these statements, and gives the result. */
    Snippet lambda(String parameters, Expr result) {
        return code.isEmpty()
                ? Snippet.of("$L -> $L", parameters, result.code())
                : Snippet.of("$L -> {\n$>$Lreturn $L;\n$<}", parameters, build(), result.code());
    }

    Snippet build() {
        return code.build();
    }
}
