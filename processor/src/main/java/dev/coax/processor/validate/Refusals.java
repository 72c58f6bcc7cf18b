package dev.coax.processor.validate;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.plan.Diagnostic;
import java.util.ArrayList;
import java.util.List;

/** What is wrong with the annotations of one class. */
final class Refusals {
    private final ClassInfo info;
    private final List<Diagnostic> diagnostics = new ArrayList<>();

    Refusals(ClassInfo info) {
        this.info = info;
    }

    void refuse(boolean wrong, Code code, Site site, String headline, String fix) {
        // The compiler copies a record component's annotations to its field, accessor and parameter.
        if (wrong
                && !(info.kind() == ClassInfo.Kind.RECORD
                        && diagnostics.stream().anyMatch(d -> d.headline().equals(headline)))) {
            diagnostics.add(Diagnostic.of(code, site, headline, fix).orAt(Site.of(info.name())));
        }
    }

    void refusePrivate(Member function, Site site) {
        refuse(
                function.access() == Access.PRIVATE,
                Code.BAD_FUNCTION,
                site,
                function + " is private",
                "make it package-private or public");
    }

    List<Diagnostic> all() {
        return List.copyOf(diagnostics);
    }
}
