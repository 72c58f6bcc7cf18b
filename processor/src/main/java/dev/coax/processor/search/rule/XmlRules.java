package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Note;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Builtin;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.search.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A {@code JAXBElement} converts as its value, and is made with the name that its property declares. */
final class XmlRules {
    private XmlRules() {}

    /** Whether two uses of one class stand for different elements or schema types, so that neither is the other. */
    static boolean differ(Type source, Type target) {
        return source instanceof Type.Declared a
                && target instanceof Type.Declared b
                && a.note() != null
                && b.note() != null
                && !a.note().equals(b.note());
    }

    static Optional<Route> elements(Attempt attempt) {
        boolean reads = Types.isXmlElement(attempt.source());
        boolean writes = Types.isXmlElement(attempt.target());
        if (!reads && !writes) {
            return Optional.empty();
        }
        List<Step> steps = new ArrayList<>();
        Type value = attempt.source();
        if (reads) {
            value = content(attempt.source()).upper().unmarked();
            steps.add(new Step.Library(Builtin.VALUE, value));
        }
        if (!writes) {
            warnOfNames(attempt);
            steps.add(new Step.Convert(attempt.pair().nested(value, attempt.target(), attempt.hints())));
            return Optional.of(new Route.Chain(steps));
        }
        Type.Declared target = (Type.Declared) attempt.target();
        Type content = content(target).bound().unmarked();
        boolean named = target.note() instanceof Note.XmlElement element && element.name() != null;
        if (!named || content.depth() > (content instanceof Type.Array ? 1 : 0)) {
            return attempt.fail(Failure.ofRoute(
                            Code.CANNOT_BUILD, "No way to make the element", "add a function that calls ObjectFactory")
                    .because(
                            named
                                    ? "an element needs the class of its value, and " + content + " is generic"
                                    : "only a property with one @XmlElementRef says what its element is called")
                    .withOption("via = …"));
        }
        warnOfNames(attempt);
        steps.add(new Step.Convert(attempt.pair().nested(value, content.with(target.nullness()), attempt.hints())));
        steps.add(new Step.Library(reads ? Builtin.RENAME_ELEMENT : Builtin.TO_ELEMENT, target.map(any -> content)));
        return Optional.of(new Route.Chain(steps));
    }

    private static void warnOfNames(Attempt attempt) {
        if (attempt.source() instanceof Type.Declared source
                && source.note() instanceof Note.XmlElement element
                && element.name() == null) {
            attempt.report(Failure.of(
                    Code.DROPPED,
                    attempt.pair() + " drops the name that tells the elements of " + element.scope() + " apart",
                    "convert it with a function that reads getName(), or say @SuppressWarnings(\"coax:dropped\")"));
        }
    }

    private static Type content(Type element) {
        return element.parts().get(0);
    }
}
