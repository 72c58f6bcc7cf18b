package dev.coax.benchmarks.xml;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** One way between bytes and domain objects. */
interface Contender<D> {
    D read(byte[] document) throws Exception;

    byte[] write(D object) throws Exception;

    void readAll(Path file, Consumer<? super D> results) throws Exception;

    void writeAll(List<D> objects, OutputStream out) throws Exception;
}
