package dev.coax.processor.model.plan;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Site;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An error or warning for the user.
 *
 * @param sites where to show it: the first of these that is in the sources being compiled
 */
public record Diagnostic(
        Code code,
        String headline,
        List<String> details,
        String fix,
        List<Site> sites,
        @Nullable Origin origin) {
    /**
     * The pair that a diagnostic is about.
     *
     * @param holder the pair whose target's {@code property} needs it, if a property does
     */
    public record Origin(Pair pair, @Nullable Pair holder, String property) {}

    public Diagnostic(Code code, String headline, List<String> details, String fix, List<Site> sites) {
        this(code, headline, details, fix, sites, null);
    }

    public static Diagnostic of(Code code, Site site, String headline, String fix) {
        return new Diagnostic(code, headline, List.of(), fix, List.of(site));
    }

    /** This diagnostic, with one more place to fall back on. */
    public Diagnostic orAt(Site site) {
        return new Diagnostic(
                code,
                headline,
                details,
                fix,
                Stream.concat(sites.stream(), Stream.of(site)).toList(),
                origin);
    }

    public String text() {
        // The compiler indents every line but the first by two more.
        StringJoiner text = new StringJoiner("\n  ").add("[" + code + "] " + headline);
        details.forEach(text::add);
        return (code.isNote() ? text : text.add("fix: " + fix)).toString();
    }
}
