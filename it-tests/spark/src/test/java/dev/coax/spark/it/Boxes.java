package dev.coax.spark.it;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.runtime.ReadRepository;
import java.util.List;

/** A collection whose elements have ids. */
@Connector(messages = {Boxes.BoxRow.class, Boxes.ToyRow.class})
public interface Boxes {
    record Toy(String name) {}

    record Box(List<Toy> toys) {}

    @Coerces(to = Box.class)
    record BoxRow(@Identifier long id) {}

    @Coerces(to = Toy.class)
    record ToyRow(
            @Identifier long id, @Identifier(Box.class) long boxId, String name) {}

    ReadRepository<Box> boxes();
}
