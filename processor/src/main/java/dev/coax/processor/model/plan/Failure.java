package dev.coax.processor.model.plan;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a pair does not convert. It knows nothing of who needs the pair; validation adds that.
 *
 * @param headline a sentence or, if {@code ofRoute}, the start of one that "from this to that" ends
 * @param option a {@code @Field} option that would help, such as {@code zone = "UTC"}
 * @param slot the path of the target's property that it concerns, from the pair's own target down
 * @param site the annotation at fault, if one is
 */
public record Failure(
        Code code,
        String headline,
        boolean ofRoute,
        List<String> details,
        @Nullable String option,
        String fix,
        List<Property> slot,
        @Nullable Site site) {

    public static Failure of(Code code, String headline, String fix) {
        return new Failure(code, headline, false, List.of(), null, fix, List.of(), null);
    }

    public static Failure ofRoute(Code code, String opening, String fix) {
        return new Failure(code, opening, true, List.of(), null, fix, List.of(), null);
    }

    public Failure because(String... more) {
        List<String> all = Stream.concat(details.stream(), Stream.of(more)).toList();
        return new Failure(code, headline, ofRoute, all, option, fix, slot, site);
    }

    public Failure withOption(String fieldOption) {
        return new Failure(code, headline, ofRoute, details, fieldOption, fix, slot, site);
    }

    public Failure about(List<Property> path) {
        return new Failure(code, headline, ofRoute, details, option, fix, path, site);
    }

    public Failure at(@Nullable Site annotation) {
        return new Failure(code, headline, ofRoute, details, option, fix, slot, annotation);
    }
}
