package dev.coax.processor.search.structure;

import dev.coax.processor.model.Wrapper;
import dev.coax.processor.search.Attempt;
import java.util.List;
import java.util.stream.Stream;

/** The objects whose annotations speak for a frame: its own or, for a goal of several sources, each of those too. */
final class Views {
    private Views() {}

    static List<Frame> of(Attempt attempt, Frame frame) {
        if (!attempt.search().bundles().isBundle(frame.type())) {
            return List.of(frame);
        }
        Stream<Frame> sources = attempt.shapes().readable(frame.type()).stream()
                .filter(source -> attempt.types().isStructured(Wrapper.read(source.type())))
                .map(source -> new Frame(
                        frame.pathTo(source),
                        Wrapper.read(source.type()),
                        frame.prefix(),
                        frame.slots(),
                        frame.insideCopy()));
        return Stream.concat(Stream.of(frame), sources).toList();
    }
}
