package dev.coax.benchmarks.xml;

import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;

/** Books, at any size. */
public final class XmlTasks {
    public static final Task READ = new Task("xml-read", Work.LARGE, "books", "JAXB", (isCoax, size, _) -> {
        Work<?> work = Work.of("books", isCoax ? "Coax" : "JaxbStreaming", size);
        Turn.Results results = new Turn.Results(size);
        return results.of(() -> work.readAll(results));
    });

    private XmlTasks() {}
}
