package dev.coax.json.bind;

import dev.coax.files.spi.Input;
import dev.coax.json.spi.Syntax;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.json.JsonParserBase;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.deser.UnresolvedForwardReference;

/**
 * The problems of one value, on their way up through Jackson. An object or list of ours catches those of each part,
 * goes on to the next part, and throws them all at its end; so one pass finds every problem, and good input pays nothing.
 */
public final class Faults extends DatabindException {
    private static final long serialVersionUID = 1;
    private static final int MOST = 100;

    private final transient List<Fault> found = new ArrayList<>();

    private record Fault(int line, int column, Problem problem) {}

    private Faults() {
        super("Bad JSON");
    }

    /** One problem, at the parser's token. */
    public static Faults at(@Nullable JsonParser parser, @Nullable Object value, String reason) {
        return at(parser == null ? null : parser.currentTokenLocation(), new Problem("", value, reason));
    }

    static Faults at(@Nullable TokenStreamLocation place, Problem problem) {
        Faults faults = new Faults();
        faults.found.add(
                place == null ? new Fault(0, 0, problem) : new Fault(place.getLineNr(), place.getColumnNr(), problem));
        return faults;
    }

    /** A failure to bind as problems. Anything after which reading cannot go on, or that Jackson awaits, is rethrown. */
    static Faults of(RuntimeException failure, JsonParser parser) {
        if (failure instanceof UnresolvedForwardReference || !isAboutValue(failure)) {
            throw failure;
        }
        return worded(failure, parser.currentTokenLocation(), parser);
    }

    /** Whether a failure is that of a value, and not of the syntax around it. */
    public static boolean isAboutValue(RuntimeException failure) {
        return failure instanceof DatabindException
                || failure instanceof InputCoercionException
                || !(failure instanceof JacksonException);
    }

    static Faults worded(RuntimeException failure, @Nullable TokenStreamLocation place, @Nullable JsonParser parser) {
        Faults faults = new Faults();
        if (failure instanceof Faults ours) {
            faults.found.addAll(ours.found);
        } else {
            Wording.problems(failure, parser).forEach(problem -> faults.found.addAll(at(place, problem).found));
        }
        return failure instanceof JacksonException jacksons ? faults.under(path(jacksons)) : faults;
    }

    /** Both, of which the first may be absent. */
    static Faults join(@Nullable Faults earlier, Faults later) {
        if (earlier == null) {
            return later;
        }
        earlier.found.addAll(later.found);
        return earlier;
    }

    /** Skips the rest of the part that failed, back to this depth; or throws, if more problems cannot be sought. */
    Faults resume(JsonParser parser, int depth) {
        // The depths of a parser that replays buffered tokens cannot be trusted.
        if (found.size() >= MOST || !(parser instanceof JsonParserBase)) {
            throw this;
        }
        while (parser.streamReadContext().getNestingDepth() > depth) {
            parser.nextToken();
        }
        return this;
    }

    /** These problems, under a property or an index. */
    public Faults under(String parent) {
        return change(problem -> problem.at(Problems.join(parent, problem.path())));
    }

    /** Another sentence, at the place of the first problem. */
    public Faults reworded(String sentence) {
        found.subList(1, found.size()).clear();
        return change(problem -> new Problem("", null, sentence));
    }

    /** These problems, with this place for those that have none, as when Jackson has replayed their tokens. */
    Faults orAt(TokenStreamLocation place) {
        found.replaceAll(
                fault -> fault.line() > 0 ? fault : new Fault(place.getLineNr(), place.getColumnNr(), fault.problem()));
        return this;
    }

    /** These problems, of input that is one line. */
    public Faults onFirstLine() {
        found.replaceAll(fault -> new Fault(1, fault.column(), fault.problem()));
        return this;
    }

    /** Whether the input ended too soon. */
    public boolean isCutOff() {
        return found.getFirst().problem().reason().equals(Syntax.CUT_OFF);
    }

    /** Leaves out all that could show the value of the properties at these paths. */
    Faults conceal(String... paths) {
        return change(problem -> {
            Problems one = new Problems();
            one.caught("", null, new CoercionException(List.of(problem)));
            one.conceal(0, paths);
            return one.all().getFirst();
        });
    }

    /** Leaves out the words of all exceptions, which may quote any property. */
    Faults concealCauses() {
        return change(problem -> {
            Throwable cause = problem.cause();
            return cause == null
                    ? problem
                    : new Problem(
                            problem.path(),
                            null,
                            "was refused: " + cause.getClass().getSimpleName());
        });
    }

    /** The failure for the user, where the parser started after this many lines of the named input. */
    public CoercionException in(String name, long linesBefore) {
        return new CoercionException(found.stream()
                .map(fault -> fault.problem().in(Input.place(name, linesBefore + fault.line(), fault.column())))
                .toList());
    }

    /** The problems with no place. */
    CoercionException unplaced() {
        return new CoercionException(found.stream().map(Fault::problem).toList());
    }

    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }

    private Faults change(UnaryOperator<Problem> change) {
        found.replaceAll(fault -> new Fault(fault.line(), fault.column(), change.apply(fault.problem())));
        return this;
    }

    static String path(JacksonException failure) {
        String path = "";
        for (Reference step : failure.getPath()) {
            String name = step.getPropertyName();
            if (name != null) {
                path = Problems.join(path, step.from() instanceof Map<?, ?> ? '[' + name + ']' : name);
            } else if (step.getIndex() >= 0) {
                path = Problems.join(path, "[" + step.getIndex() + ']');
            }
        }
        return path;
    }
}
