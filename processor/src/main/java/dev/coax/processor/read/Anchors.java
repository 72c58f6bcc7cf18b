package dev.coax.processor.read;

import dev.coax.processor.model.Site;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Remembers where each site that was read stands in the sources. */
final class Anchors {
    private final Map<Site, Anchor> bySite = new HashMap<>();

    Site add(Site site, Element element, @Nullable AnnotationMirror annotation) {
        bySite.putIfAbsent(site, new Anchor(element, annotation));
        return site;
    }

    void replace(Site site, Anchor anchor) {
        bySite.put(site, anchor);
    }

    Optional<Anchor> find(Site site) {
        return Optional.ofNullable(bySite.get(site));
    }
}
