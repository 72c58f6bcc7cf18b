package dev.coax.benchmarks.xml;

import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;

/** Books, at any size. */
public final class XmlTasks {
    public static final Task READ = new Task(
            "xml-read",
            Work.LARGE,
            "books",
            "JAXB",
            (isCoax, size, _) ->
                    isCoax ? read("Coax", size) : Turn.faster(read("JaxbStreaming", size), read("JaxbAalto", size)));

    public static final Task WRITE = new Task("xml-write", Work.LARGE, "books", "JAXB", (isCoax, size, _) -> {
        Work<?> work = Work.of("books", isCoax ? "Coax" : "Jaxb", size);
        return () -> Turn.time(work::writeAll);
    });

    private XmlTasks() {}

    private static Turn read(String contender, int size) throws Exception {
        Work<?> work = Work.of("books", contender, size);
        Turn.Results results = new Turn.Results(size);
        return results.of(() -> work.readAll(results));
    }
}
