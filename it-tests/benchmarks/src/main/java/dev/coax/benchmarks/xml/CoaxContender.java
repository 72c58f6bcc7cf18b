package dev.coax.benchmarks.xml;

import dev.coax.files.Format;
import dev.coax.xml.Xml;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Coax, through the calls that users make. */
final class CoaxContender<M, D> implements Contender<D> {
    private final Format<M> document;
    private final Format<M> elements;
    private final Shape.Mapper<M, D> mapper;

    CoaxContender(Shape<M, D, ?> shape) {
        this.document = Xml.document(shape.binding());
        this.elements = Xml.elements(shape.binding());
        this.mapper = shape.coax();
    }

    @Override
    public D read(byte[] bytes) {
        return mapper.toDomain().apply(document.read(bytes));
    }

    @Override
    public byte[] write(D object) {
        return document.write(mapper.toMessage().apply(object));
    }

    @Override
    public void readAll(Path file, Consumer<? super D> results) {
        try (Stream<D> all = elements.file(file).pull(mapper.toDomain())) {
            all.forEach(results);
        }
    }

    @Override
    public void writeAll(List<D> objects, OutputStream out) {
        elements.write(objects.stream().map(mapper.toMessage()), out);
    }
}
