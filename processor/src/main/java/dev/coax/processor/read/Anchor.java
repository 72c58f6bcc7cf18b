package dev.coax.processor.read;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** The element, and perhaps the annotation on it, that a {@link Site} stands for. */
public record Anchor(Element element, @Nullable AnnotationMirror annotation) {}
