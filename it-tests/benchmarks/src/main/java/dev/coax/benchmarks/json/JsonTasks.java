package dev.coax.benchmarks.json;

import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Shipments and orders, at any size. */
public final class JsonTasks {
    public static final Task CONVERT = new Task("convert", 30_000, "shipments", "MapStruct", (isCoax, size, _) -> {
        List<Shipments.ShipmentJson> messages =
                Stream.generate(new Shipments()::next).limit(size).toList();
        MapStructJson peer = new MapStructJsonImpl();
        Function<Shipments.ShipmentJson, Shipments.Shipment> convert =
                isCoax ? Shipments_ShipmentJsonCoercions::toShipment : peer::read;
        messages.forEach(message -> Turn.require(peer.read(message), convert.apply(message)));
        Turn.Results results = new Turn.Results(size);
        return results.of(() -> messages.forEach(message -> results.accept(convert.apply(message))));
    });

    public static final Task READ =
            new Task("json-read", JsonFiles.MESSAGES, "shipments", "Jackson", (isCoax, size, _) -> {
                JsonFiles.Lines file = new JsonFiles.Lines();
                file.count = size;
                file.prepare(Shape.named("Shipment"), isCoax ? "Coax" : "MapStruct", false, false);
                Turn.Results results = new Turn.Results(size);
                return results.of(() -> file.read(results));
            });

    public static final Task WRITE =
            new Task("json-write", JsonFiles.MESSAGES, "orders", "Jackson", (isCoax, size, _) -> {
                JsonFiles.Writing orders = new JsonFiles.Writing();
                orders.count = size;
                orders.contender = isCoax ? "Coax" : "MapStruct";
                orders.prepare();
                return () -> Turn.time(() -> orders.write(OutputStream.nullOutputStream()));
            });

    private JsonTasks() {}
}
