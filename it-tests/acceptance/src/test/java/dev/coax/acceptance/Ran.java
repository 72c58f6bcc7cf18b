package dev.coax.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A process that has ended, and what it printed on either stream. */
record Ran(Path program, int status, String output) {
    /** Runs a program. If it needs Java, it gets this JDK. */
    static Ran command(Path program, List<?> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        arguments.forEach(argument -> command.add(argument.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // The JVM would announce these in its output.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().put("JAVA_HOME", Jdk.HOME.toString());
        // Short runs gain nothing from the optimising compiler.
        builder.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Ran(program, process.waitFor(), output);
    }

    String succeeded() {
        assertThat(status).as("%s printed:%n%s", program, output).isZero();
        return output;
    }

    String failed() {
        assertThat(status).as("%s printed:%n%s", program, output).isNotZero();
        return output;
    }
}
