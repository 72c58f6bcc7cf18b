/** Properties and ways of construction, for records, beans, public fields and builders alike. */
@NullMarked
package dev.coax.processor.model.shape;

import org.jspecify.annotations.NullMarked;
