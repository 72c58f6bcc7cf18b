/** Gitea's API. It takes one message, a form, and gives another, a view. */
@NullMarked
package dev.coax.sample.gitea;

import org.jspecify.annotations.NullMarked;
