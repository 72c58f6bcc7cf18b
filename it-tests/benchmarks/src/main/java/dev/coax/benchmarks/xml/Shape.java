package dev.coax.benchmarks.xml;

import dev.coax.xml.XmlBinding;
import jakarta.xml.bind.JAXBException;
import java.util.List;
import java.util.function.Function;

/** A message, its domain type, and the class that JAXB reads a whole file of them as. */
record Shape<M, D, W>(XmlBinding<M> binding, Mapper<M, D> coax, Mapper<M, D> peer, Whole<M, W> whole) {
    record Mapper<M, D>(Function<M, D> toDomain, Function<D, M> toMessage) {}

    record Whole<M, W>(Class<W> type, Function<W, List<M>> messages, Function<List<M>, W> of) {}

    Contender<D> contender(String name) throws JAXBException {
        return name.startsWith("Jaxb") ? new JaxbContender<>(this, name) : new CoaxContender<>(this);
    }
}
