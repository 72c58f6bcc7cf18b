package dev.coax.benchmarks.xml;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.coax.benchmarks.Domain;
import dev.coax.benchmarks.Timed;
import dev.coax.xml.Xml;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The time to read or write one XML message in memory, or a file of many. JAXB reads faster on Aalto, and writes faster
 * on its own, so the other set-up of each runs only when asked for.
 */
public class XmlElements extends Timed {
    @Benchmark
    public Object readOne(ReadingOne state) throws Exception {
        return state.work.readOne();
    }

    @Benchmark
    public byte[] writeOne(Writing state) throws Exception {
        return state.work.writeOne();
    }

    @Benchmark
    public void readFile(Reading state, Blackhole results) throws Exception {
        state.work.readAll(results::consume);
    }

    @Benchmark
    public int writeFile(Writing state) throws Exception {
        return state.work.writeAll();
    }

    @Benchmark
    public void pull(Connecting state, Blackhole results) throws Exception {
        if (state.contender.startsWith("Coax")) {
            pull(state.work, results::consume);
        } else {
            state.work.readAll(results::consume);
        }
    }

    /** What Aalto alone takes to give all the names and values of a message. */
    @Benchmark
    public void parseOne(Parsing state, Blackhole results) throws XMLStreamException {
        XMLStreamReader reader =
                state.readers.createXMLStreamReader(new ByteArrayInputStream(state.work.nextDocument()));
        while (reader.hasNext()) {
            if (reader.next() == XMLStreamReader.START_ELEMENT) {
                results.consume(reader.getLocalName());
                for (int i = 0; i < reader.getAttributeCount(); i++) {
                    results.consume(reader.getAttributeValue(i));
                }
            } else if (reader.isCharacters()) {
                results.consume(reader.getText());
            }
        }
        reader.close();
    }

    static void pull(Work<?> orders, Consumer<Object> results) {
        Orders.Shop shop = new Orders_ShopImpl(Xml.elements(OrdersXml.ORDER).file(orders.file));
        try (Stream<Domain.Order> all = shop.orders().pull()) {
            all.forEach(results);
        }
    }

    /** The work on one shape of message. A subclass names the contenders that are worth timing. */
    @State(Scope.Thread)
    public abstract static class Prepared {
        @Param({"orders", "statements", "books"})
        public String workload;

        Work<?> work;

        @Setup
        public void prepare(BenchmarkParams run) throws Exception {
            int count = run.getBenchmark().endsWith("File") ? Work.LARGE : Work.SMALL;
            work = Work.of(workload, run.getParam("contender"), count);
        }
    }

    /** Who reads one message. */
    public static class ReadingOne extends Prepared {
        @Param({"Coax", "JaxbAalto"})
        public String contender;
    }

    /** The parser that all contenders share. */
    public static class Parsing extends Prepared {
        @Param("Floor")
        public String contender;

        final XMLInputFactory readers = new InputFactoryImpl();
    }

    /** Who reads a file. */
    public static class Reading extends Prepared {
        @Param({"Coax", "JaxbAalto", "JaxbStreaming"})
        public String contender;
    }

    /** Who writes. */
    public static class Writing extends Prepared {
        @Param({"Coax", "Jaxb"})
        public String contender;
    }

    /** A connector, which also remembers each object that it gives, reads the file of orders. */
    @State(Scope.Thread)
    public static class Connecting {
        @Param("orders")
        public String workload;

        @Param({"CoaxConnector", "JaxbStreaming"})
        public String contender;

        Work<?> work;

        @Setup
        public void prepare() throws Exception {
            work = Work.of(workload, contender, Work.LARGE);
            List<Object> pulled = new ArrayList<>();
            pull(work, pulled::add);
            Work.check(Orders.samples(Work.LARGE), pulled);
        }
    }
}
