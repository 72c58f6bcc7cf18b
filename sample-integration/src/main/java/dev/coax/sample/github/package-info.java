/** GitHub's webhook payloads, and how they read as the tracker. */
@NullMarked
package dev.coax.sample.github;

import org.jspecify.annotations.NullMarked;
