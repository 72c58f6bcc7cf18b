package dev.coax.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A process that has ended, and what it printed on either stream. */
record Ran(Path program, int status, String output) {
    /** Flags for a JVM that runs too briefly to repay the optimising compiler. */
    static final List<String> SHORT_LIVED = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    /** Runs a program. If it needs Java, it gets this JDK. */
    static Ran command(Path program, List<?> arguments) throws IOException, InterruptedException {
        return in(Path.of("."), program, arguments);
    }

    static Ran in(Path folder, Path program, List<?> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        arguments.forEach(argument -> command.add(argument.toString()));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // The JVM would announce these in its output.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().put("JAVA_HOME", Jdk.HOME.toString());
        builder.environment().put("MAVEN_OPTS", String.join(" ", SHORT_LIVED));
        builder.environment().put("GRADLE_OPTS", String.join(" ", SHORT_LIVED));
        Process process = builder.start();
        // A time-out cannot interrupt the read of its output.
        CompletableFuture.delayedExecutor(5, TimeUnit.MINUTES).execute(process::destroyForcibly);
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
