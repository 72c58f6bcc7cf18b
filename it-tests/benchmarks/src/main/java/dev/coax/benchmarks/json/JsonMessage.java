package dev.coax.benchmarks.json;

import com.alibaba.fastjson2.JSON;
import dev.coax.benchmarks.Domain;
import dev.coax.benchmarks.Timed;
import dev.coax.benchmarks.Wire;
import dev.coax.benchmarks.Wire_OrderDtoCoercions;
import dev.coax.json.Json;
import java.util.List;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;

/** The time from one message's bytes to its domain object, or back. Both contenders of a method use one library. */
@OperationsPerInvocation(JsonMessage.BATCH)
public class JsonMessage extends Timed {
    static final int BATCH = 256;

    @Benchmark
    public void jackson(OnJackson state, Blackhole results) {
        state.run(results);
    }

    @Benchmark
    public void fastjson2(OnFastjson2 state, Blackhole results) {
        state.run(results);
    }

    @Benchmark
    public void write(Writing state, Blackhole results) {
        for (Domain.Order order : state.orders) {
            results.consume(state.write.apply(order));
        }
    }

    /** Documents that all differ, and a way to read them. */
    @State(Scope.Thread)
    public abstract static class Reading {
        @Param({"Order", "Payment", "Tour", "Ticket", "Shipment"})
        public String workload = "";

        @Param({"Coax", "MapStruct"})
        public String contender = "";

        private List<byte[]> documents = List.of();
        private Function<byte[], ?> read = json -> json;

        abstract <M> Function<byte[], M> parser(Class<M> type, boolean isCoax);

        @Setup
        public void prepare() {
            prepare(Shape.named(workload));
        }

        private <M, D> void prepare(Shape<M, D> shape) {
            boolean isCoax = contender.equals("Coax");
            documents = shape.documents().limit(BATCH).toList();
            read = parser(shape.type(), isCoax).andThen(isCoax ? shape.coax() : shape.mapStruct());
            Shape.check(contender, documents.stream().map(read).toList(), shape.expected(documents));
        }

        void run(Blackhole results) {
            for (byte[] document : documents) {
                results.consume(read.apply(document));
            }
        }
    }

    /** Jackson parses. */
    public static class OnJackson extends Reading {
        @Override
        <M> Function<byte[], M> parser(Class<M> type, boolean isCoax) {
            ObjectReader reader = Shape.JACKSON.readerFor(type);
            return isCoax ? Json.document(type)::read : reader::readValue;
        }
    }

    /** fastjson2 parses. */
    public static class OnFastjson2 extends Reading {
        @Override
        <M> Function<byte[], M> parser(Class<M> type, boolean isCoax) {
            return isCoax ? Json.document(type).fastjson2()::read : json -> JSON.parseObject(json, type);
        }
    }

    /** Orders, and a way to write them. */
    @State(Scope.Thread)
    public static class Writing {
        @Param("Order")
        public String workload = "";

        @Param({"Coax", "MapStruct"})
        public String contender = "";

        List<Domain.Order> orders = List.of();
        Function<Domain.Order, byte[]> write = order -> new byte[0];

        @Setup
        public void prepare() {
            Shape<Wire.OrderDto, Domain.Order> shape = Shape.order();
            orders = shape.expected(shape.documents().limit(BATCH).toList());
            Json<Wire.OrderDto> format = Json.document(Wire.OrderDto.class);
            ObjectWriter writer = Shape.JACKSON.writerFor(Wire.OrderDto.class);
            write = contender.equals("Coax")
                    ? order -> format.write(Wire_OrderDtoCoercions.fromOrder(order))
                    : order -> writer.writeValueAsBytes(Shape.MAPSTRUCT.writeOrder(order));
            Shape.check(contender, shape.expected(orders.stream().map(write).toList()), orders);
        }
    }
}
