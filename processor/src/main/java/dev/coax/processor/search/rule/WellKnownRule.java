package dev.coax.processor.search.rule;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.search.Attempt;
import java.util.Optional;

/** Tier 6, for the value types of protobuf and JAXB. Each converts as the value that it stands for. */
final class WellKnownRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        if (!mayBeKnown(attempt.source()) && !mayBeKnown(attempt.target())) {
            return Optional.empty();
        }
        return XmlRules.elements(attempt).or(() -> ProtobufRules.apply(attempt)).or(() -> XmlTimes.apply(attempt));
    }

    private static boolean mayBeKnown(Type type) {
        return type instanceof Type.Declared declared
                && switch (declared.name().packageName()) {
                    case "com.google.protobuf", "jakarta.xml.bind", "javax.xml.bind", "javax.xml.datatype" -> true;
                    default -> false;
                };
    }
}
