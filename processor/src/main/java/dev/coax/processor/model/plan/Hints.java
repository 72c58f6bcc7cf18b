package dev.coax.processor.model.plan;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What annotations say about one value, beyond its types. They pass through containers to the elements.
 *
 * @param site the annotation, for diagnostics
 * @param backReference the property by which the value points back at the object that holds it
 */
public record Hints(
        ScalarOptions options,
        @Nullable Via via,
        @Nullable String orElse,
        @Nullable Linking link,
        Mode mode,
        @Nullable Site site,
        @Nullable String backReference) {
    public static final Hints NONE = of(Mode.SEARCH);

    public Hints(
            ScalarOptions options,
            @Nullable Via via,
            @Nullable String orElse,
            @Nullable Linking link,
            Mode mode,
            @Nullable Site site) {
        this(options, via, orElse, link, mode, site, null);
    }

    /** How freely the search may choose. */
    public enum Mode {
        SEARCH,
        /** Ids and literals are spelled the built-in way, whatever functions apply to other text. */
        VERBATIM,
        /** Likewise, for an id that is read, which a message with its own may stand for. */
        ID,
        /** Two leaves that share a name, and that no edge or goal joins. The pair counts as declared. */
        PAIRED,
        /** The value is out of a map, where an {@code Object} may be anything. */
        LOOSE,
        /** The value changes a part of an object that is being updated. */
        UPDATE,
        UPDATE_COPY,
        /** Likewise, but a null changes nothing. */
        PATCH,
        PATCH_COPY;

        public static Mode updating(boolean skipNulls, boolean copies) {
            return skipNulls ? copies ? PATCH_COPY : PATCH : copies ? UPDATE_COPY : UPDATE;
        }

        public boolean isVerbatim() {
            return this == VERBATIM || this == ID;
        }

        public boolean updates() {
            return this == UPDATE || this == PATCH || copies();
        }

        public boolean skipsNulls() {
            return this == PATCH || this == PATCH_COPY;
        }

        public boolean copies() {
            return this == UPDATE_COPY || this == PATCH_COPY;
        }
    }

    /**
     * A function named by {@code via} or {@code back}.
     *
     * @param places the types to look in, beside the scope
     * @param use how a property's annotation is being read
     */
    public record Via(String name, List<Name> places, Use use) {
        /** A {@code via} that is used both ways lacks a {@code back}. */
        public enum Use {
            FROM_PROPERTY,
            TO_PROPERTY,
            ONE_WAY
        }
    }

    /** The value is, or becomes, part {@code part} of the {@code parts} of an id of {@code type}. */
    public record Linking(Name type, Way way, int part, int parts) {
        /** What the value is, and what it becomes. */
        public enum Way {
            ID_TO_OBJECT,
            OBJECT_TO_ID,
            ID_TO_PART
        }
    }

    public static Hints of(Mode mode) {
        return new Hints(ScalarOptions.NONE, null, null, null, mode, null);
    }

    public Hints withOptions(ScalarOptions other) {
        return new Hints(other, via, orElse, link, mode, site, backReference).tidy();
    }

    public Hints withVia(@Nullable Via other) {
        return new Hints(options, other, orElse, link, mode, site, backReference).tidy();
    }

    public Hints withOrElse(@Nullable String other) {
        return new Hints(options, via, other, link, mode, site, backReference).tidy();
    }

    public Hints withLink(@Nullable Linking other) {
        return new Hints(options, via, orElse, other, mode, site, backReference).tidy();
    }

    public Hints withMode(Mode other) {
        return new Hints(options, via, orElse, link, other, site, backReference);
    }

    public Hints withBackReference(String property) {
        return new Hints(options, via, orElse, link, mode, site, property);
    }

    public Hints at(Site annotation) {
        return new Hints(options, via, orElse, link, mode, annotation, backReference);
    }

    // An annotation that has nothing left to say must not keep equal pairs apart.
    public Hints tidy() {
        return options.isEmpty() && via == null && orElse == null
                ? new Hints(options, null, null, link, mode, null, backReference)
                : this;
    }
}
