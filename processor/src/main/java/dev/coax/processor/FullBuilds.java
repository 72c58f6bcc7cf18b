package dev.coax.processor;

import dev.coax.processor.model.Code;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.Diagnostic.Kind;
import javax.tools.StandardLocation;

/** Makes Gradle's next compile a full one, which it is after an isolating processor writes a file with no origin. */
final class FullBuilds {
    private static final String FILE = "coax-full-builds.txt";

    private FullBuilds() {}

    /** The file names the uses of constants that are the reason. */
    static void ask(ProcessingEnvironment environment, Collection<String> uses) {
        try (Writer writer = environment
                .getFiler()
                .createResource(StandardLocation.SOURCE_OUTPUT, "", FILE)
                .openWriter()) {
            writer.write("Gradle recompiles this module in full, because it would miss a change to these constants.\n");
            writer.write(String.join("\n", uses) + "\n");
        } catch (IOException e) {
            environment
                    .getMessager()
                    .printMessage(
                            Kind.ERROR, "[" + Code.CANNOT_WRITE + "] Cannot write " + FILE + ": " + e.getMessage());
        }
    }
}
