package dev.coax.processor.validate;

import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.shape.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the user's declaration comes to need a pair: what a diagnostic needs to name the value, its place and its fix.
 *
 * @param from the source's property that holds the value, or empty for the whole source
 * @param to the target's property, likewise
 * @param annotation how to write a {@code @Field} for this value, with {@code %s} for an option; empty if none would do
 * @param pinned whether the site is already as close as the user's own declaration gets
 */
record Trail(
        @Nullable Trail parent,
        Pair pair,
        String from,
        String to,
        boolean element,
        String annotation,
        List<Site> sites,
        boolean pinned,
        boolean dropsAllowed) {
    private static final int MOST_SHOWN = 8;

    static Trail start(Pair pair, Site site, boolean dropsAllowed) {
        Declaration root = pair.root();
        String annotation = root != null && root.isGoal() ? "@Field(%s) on " + root.method() : "";
        return new Trail(
                null, pair, "", "", false, annotation, List.of(site), root == null || root.isGoal(), dropsAllowed);
    }

    /** The same value, on its way through another pair. */
    Trail through(Pair next) {
        return new Trail(parent, next, from, to, element, annotation, sites, pinned, dropsAllowed);
    }

    Trail toElement(Pair next) {
        return new Trail(
                from.isEmpty() && !element ? this : parent,
                next,
                from,
                to,
                true,
                annotation,
                sites,
                pinned,
                dropsAllowed);
    }

    Trail toLeaf(Pair leaf) {
        return new Trail(this, leaf, "", "", false, "", sites, pinned, dropsAllowed);
    }

    /** The value that a path in this pair's source gives a property of its target. */
    Trail toProperty(Pair next, List<Property> path, List<Property> slot) {
        Declaration root = pair.root();
        Property last = slot.getLast();
        boolean onSource = !path.isEmpty() && (root == null || pair.source().is(root.owner()));
        Property own = onSource ? path.getFirst() : last;
        String how;
        if (root != null && root.isGoal()) {
            how = "@Field(target = \"" + Property.path(slot) + "\", %s) on " + root.method();
        } else if (path.isEmpty() && root != null && pair.source().is(root.owner())) {
            how = "";
        } else {
            how = "@Field(%s) on " + (root == null ? (onSource ? pair.source() : pair.target()) + "." : "") + own;
        }
        boolean isCarriers = !pinned && root != null && own.site().owner().equals(root.owner());
        List<Site> at = isCarriers
                ? Stream.concat(Stream.of(own.site()), sites.stream()).toList()
                : sites;
        String source = path.isEmpty() ? "" : pair.source() + "." + Property.path(path);
        return new Trail(
                this, next, source, pair.target() + "." + Property.path(slot), false, how, at, true, dropsAllowed);
    }

    String source(Type type) {
        return name(from, type);
    }

    String target(Type type) {
        return name(to, type);
    }

    private String name(String property, Type type) {
        return property.isEmpty() ? type.toString() : (element ? "an element of " : "") + property + " (" + type + ")";
    }

    /** The failure as the user should see it. */
    Diagnostic explain(Failure failure) {
        String headline = failure.ofRoute()
                ? failure.headline() + " from " + source(pair.source()) + " to " + target(pair.target())
                : failure.headline();
        List<String> needs = new ArrayList<>();
        if (!failure.ofRoute() && !to.isEmpty() && failure.slot().isEmpty()) {
            needs.add("needed for " + to);
        }
        for (Trail above = parent; above != null; above = above.parent) {
            needs.add("needed for " + above.pair);
        }
        if (needs.size() > MOST_SHOWN) {
            List<String> middle = needs.subList(MOST_SHOWN - 2, needs.size() - 1);
            String more = "needed for " + middle.size() + " more";
            middle.clear();
            middle.add(more);
        }
        String option = failure.option();
        String fix = option == null || annotation.isEmpty()
                ? failure.fix()
                : annotation.replace("%s", option) + ", or " + failure.fix();
        return new Diagnostic(
                failure.code(),
                headline,
                Stream.concat(needs.stream(), failure.details().stream()).toList(),
                fix,
                Stream.concat(Stream.ofNullable(failure.site()), sites.stream()).toList(),
                origin());
    }

    private Diagnostic.Origin origin() {
        // Elements keep the name of the property that holds them, so its holder may be several steps up.
        for (Trail above = parent; above != null && !to.isEmpty(); above = above.parent) {
            String prefix = above.pair.target() + ".";
            if (to.startsWith(prefix)) {
                return new Diagnostic.Origin(pair, above.pair, to.substring(prefix.length()));
            }
        }
        return new Diagnostic.Origin(pair, null, "");
    }
}
