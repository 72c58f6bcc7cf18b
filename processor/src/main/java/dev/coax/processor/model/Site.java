package dev.coax.processor.model;

import org.jspecify.annotations.Nullable;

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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Site site
                && member.equals(site.member)
                && annotation.equals(site.annotation)
                && owner.equals(site.owner);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * owner.hashCode() + member.hashCode()) + annotation.hashCode();
    }
}
