package shop.ontology;

import dev.coax.Coerces;
import dev.coax.Field;

/** Has a converter in this jar, which the other jar's routes call. */
@Coerces(to = Address.class)
public record Contact(@Field("street") String line, String city) {}
