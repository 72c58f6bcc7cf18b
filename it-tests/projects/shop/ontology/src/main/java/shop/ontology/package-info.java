@NullMarked
package shop.ontology;

import org.jspecify.annotations.NullMarked;
