package dev.coax.processor.read;

import java.util.Collection;
import javax.lang.model.element.Element;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Lombok changes classes in place, and has done so by the round after the one that brings them. */
public final class Lombok {
    private Lombok() {}

    /** Whether Lombok may still be about to add members to any of these new classes. */
    public static boolean isDue(Collection<? extends Element> roots, Elements elements) {
        return !roots.isEmpty()
                && isThere(roots.iterator().next(), elements)
                && ElementFilter.typesIn(roots).stream().anyMatch(Lombok::isAskedFor);
    }

    private static boolean isThere(Element root, Elements elements) {
        var module = elements.getModuleOf(root);
        return (module == null
                        ? elements.getTypeElement("lombok.Data")
                        : elements.getTypeElement(module, "lombok.Data"))
                != null;
    }

    private static boolean isAskedFor(Element element) {
        return element.getAnnotationMirrors().stream()
                        .anyMatch(a -> MarkReader.nameOf(a).startsWith("lombok."))
                || element.getEnclosedElements().stream().anyMatch(Lombok::isAskedFor);
    }
}
