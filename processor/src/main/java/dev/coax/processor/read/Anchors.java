package dev.coax.processor.read;

import dev.coax.processor.model.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Remembers where each site that was read stands in the sources. Few are ever asked for, so they are indexed late. */
final class Anchors {
    private final List<Added> added = new ArrayList<>();
    private final Map<Site, Anchor> bySite = new HashMap<>();

    private record Added(
            Site site, Element element, @Nullable AnnotationMirror annotation) {}

    /** The first element for a site stands. */
    Site add(Site site, Element element, @Nullable AnnotationMirror annotation) {
        added.add(new Added(site, element, annotation));
        return site;
    }

    Optional<Anchor> find(Site site) {
        added.forEach(each -> bySite.putIfAbsent(each.site(), new Anchor(each.element(), each.annotation())));
        added.clear();
        return Optional.ofNullable(bySite.get(site));
    }
}
