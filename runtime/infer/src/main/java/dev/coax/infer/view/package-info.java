/** Shows a summary as a tree, a JSON Schema or a page, and shows how two summaries differ. */
@NullMarked
package dev.coax.infer.view;

import org.jspecify.annotations.NullMarked;
