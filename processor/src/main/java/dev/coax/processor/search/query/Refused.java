package dev.coax.processor.search.query;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.plan.Diagnostic;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ends the work on one query, view or source, with the reason. */
public final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Code code;
    private final String fix;
    private final transient List<String> details;
    private final transient @Nullable Site site;

    public Refused(Code code, String headline, String fix, String... details) {
        this(code, headline, fix, List.of(details), null);
    }

    private Refused(Code code, String headline, String fix, List<String> details, @Nullable Site site) {
        super(headline, null, false, false);
        this.code = code;
        this.fix = fix;
        this.details = details;
        this.site = site;
    }

    /** This refusal, showing the place in the text, unless it shows one already. */
    public Refused showing(List<String> place) {
        return site != null || details.stream().anyMatch(line -> line.endsWith("^"))
                ? this
                : new Refused(
                        code,
                        headline(),
                        fix,
                        Stream.concat(place.stream(), details.stream()).toList(),
                        null);
    }

    /** This refusal, on the annotation whose text is at fault, unless it has one already. */
    public Refused at(Site annotation) {
        return site == null ? new Refused(code, headline(), fix, details, annotation) : this;
    }

    /** A refusal with the same code, whose details start with this one's headline. */
    public Refused causing(String headline, String otherFix) {
        return new Refused(
                code,
                headline,
                otherFix,
                Stream.concat(Stream.of(headline()), details.stream()).toList(),
                site);
    }

    public static Refused unknown(String headline, String name, Collection<String> known) {
        return new Refused(
                Code.UNKNOWN_NAME,
                headline,
                Spelling.nearest(name, known)
                        .map(near -> "did you mean " + near + "?")
                        .orElse(known.isEmpty() ? "declare it" : "name one of " + Spelling.list(known)));
    }

    public boolean is(Code other) {
        return code == other;
    }

    private String headline() {
        return Objects.requireNonNull(getMessage());
    }

    Diagnostic diagnostic(Site otherwise) {
        return new Diagnostic(code, headline(), details, fix, List.of(site == null ? otherwise : site));
    }
}
