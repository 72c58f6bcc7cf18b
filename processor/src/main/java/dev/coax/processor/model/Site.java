package dev.coax.processor.model;

/**
 * A place in the user's code that a diagnostic can point at.
 *
 * @param member the member's signature, or empty for the type itself
 * @param annotation the annotation and its position, or empty for the element itself
 */
public record Site(Name owner, String member, String annotation) {
    public static Site of(Name type) {
        return new Site(type, "", "");
    }
}
