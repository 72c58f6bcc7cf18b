package dev.coax.processor.search.migration;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.connector.Coverage;
import dev.coax.processor.search.connector.NaturalKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks that one connector can give all that another writes. */
final class CourseChecks {
    private final Member method;
    private final Party source;
    private final Party target;
    private final List<Diagnostic> diagnostics = new ArrayList<>();

    private CourseChecks(Member method, Party source, Party target) {
        this.method = method;
        this.source = source;
        this.target = target;
    }

    static List<Diagnostic> of(Member method, Party source, Party target, boolean isSync) {
        CourseChecks checks = new CourseChecks(method, source, target);
        checks.checkDirection(source, source.plan().readers(), "read", "ReadRepository");
        checks.checkDirection(target, target.plan().writers(), "write", "WriteRepository");
        if (checks.diagnostics.isEmpty()) {
            target.plan().writers().forEach(writer -> checks.check(writer, isSync));
        }
        return checks.diagnostics;
    }

    private void checkDirection(Party party, List<?> types, String verb, String repository) {
        if (types.isEmpty()) {
            report(
                    Code.BAD_MIGRATION,
                    method + " must " + verb + " " + party.name() + ", which " + verb + "s nothing",
                    List.of(),
                    "give " + party.name() + " a method that returns " + repository + "<T> or Repository<T>"
                            + ", or check the order of the parameters");
        }
    }

    private void check(ConnectorPlan.Writer writer, boolean isSync) {
        Name type = writer.type();
        List<String> chain = List.of("needed for " + method + " → "
                + String.join(" → ", target.whyWritten().getOrDefault(type, List.of())));
        Optional<ConnectorPlan.Reader> reader = source.reader(type);
        if (reader.isEmpty() && !source.builds(type)) {
            List<Name> offered = source.plan().readers().stream()
                    .map(ConnectorPlan.Reader::type)
                    .toList();
            report(
                    Code.TYPE_NOT_GIVEN,
                    target.name() + " writes " + type + ", which " + source.name() + " cannot give",
                    List.of(chain.getFirst(), source.name() + " reads " + Spelling.list(offered)),
                    "give " + source.name() + " a message with @Coerces(to = " + type
                            + ".class) and a repository of it, or migrate to a connector that does not write " + type);
        } else if (isSync && reader.isEmpty()) {
            report(
                    Code.NO_ID_TO_SYNC,
                    method + " cannot match the records of " + type + ", which " + source.name()
                            + " only embeds in others",
                    chain,
                    "give " + source.name() + " a message for " + type + " with an @Identifier of its own");
        } else if (isSync) {
            checkId(reader.get().id(), reader.get().message(), type, chain);
            checkId(writer.id(), writer.message(), type, chain);
        }
        checkNaturalKey(writer, chain);
    }

    // A key that the target does not take at all is listed as not carried.
    private void checkNaturalKey(ConnectorPlan.Writer writer, List<String> chain) {
        Name type = writer.type();
        List<Property> parts = target.planner().search().messages().properties(Type.declared(type)).stream()
                .filter(property -> property.isKey() && !property.isXmlId())
                .toList();
        if (parts.stream().anyMatch(NaturalKeys::isNormalised)) {
            report(
                    Code.KEY_NOT_HELD,
                    method + " cannot look for " + type + " by a natural key that has via",
                    chain,
                    "normalise the value in the conversions of the messages, and take via off");
            return;
        }
        if (parts.isEmpty() || !writer.naturalKeys().isEmpty()) {
            return;
        }
        Coverage written = new Coverage(target.planner());
        written.add(writer.conversion());
        if (parts.stream().noneMatch(part -> written.gaps().contains(new Coverage.Gap(type, part.name())))) {
            report(
                    Code.KEY_NOT_HELD,
                    method + " cannot look for " + type + " by its natural key, because no property of "
                            + writer.message() + " is known to hold just " + Spelling.list(parts),
                    chain,
                    "give each part a property of its own, with no orElse, and convert " + type
                            + " property by property; or take @Identifier off, and always create");
        }
    }

    private void checkId(List<Value.Read> id, Name message, Name type, List<String> chain) {
        if (id.isEmpty()) {
            report(
                    Code.NO_ID_TO_SYNC,
                    method + " cannot match the records of " + type + ", because " + message + " has no id of its own",
                    chain,
                    "mark its id with @Identifier, or return a Migration");
        }
    }

    private void report(Code code, String headline, List<String> details, String fix) {
        diagnostics.add(new Diagnostic(code, headline, details, fix, List.of(method.site())));
    }
}
