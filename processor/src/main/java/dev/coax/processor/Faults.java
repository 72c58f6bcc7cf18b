package dev.coax.processor;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.plan.Diagnostic;
import java.util.List;
import java.util.stream.Stream;

/** Turns what the processor should never throw into an error that a user can place and pass on. */
final class Faults {
    private static final int FRAMES = 6;

    private Faults() {}

    static Diagnostic describe(Name owner, Throwable fault) {
        List<String> frames = Stream.of(fault.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("dev.coax."))
                .limit(FRAMES)
                .map(frame -> "at " + frame)
                .toList();
        String fix = fault instanceof StackOverflowError
                ? "give the compiler a larger stack (-J-Xss16m), and report this message with the class"
                : "report this message with the class";
        return new Diagnostic(
                Code.INTERNAL, "Coax failed on " + owner + ": " + fault, frames, fix, List.of(Site.of(owner)));
    }
}
