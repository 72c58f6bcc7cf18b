package dev.coax.spark.it;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.spark.launcher.JavaModuleOptions;

/** Runs what {@code spark-submit} runs, on a cluster of its own that has only Spark's jars. */
public final class Submit {
    private static final int MINUTES = 5;

    /** The exit status, and what the driver printed. */
    public record Result(int status, String out, String err) {}

    private Submit() {}

    /**
     * Takes the arguments of {@code spark-submit}: any options, the jar, and the job's own. A {@code --master} among
     * them replaces the two executors.
     */
    public static Result run(String... arguments) throws IOException, InterruptedException {
        Path home = Cluster.home();
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(Cluster.BRIEF.split(" ", -1)));
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of("-cp", home.resolve("jars") + "/*", "org.apache.spark.deploy.SparkSubmit"));
        Cluster.settings(Cluster.forTests())
                .forEach((key, value) -> command.addAll(List.of("--conf", key + "=" + value)));
        command.addAll(List.of(arguments));
        Path out = Files.createTempFile(home, "submit", ".out");
        Path err = Files.createTempFile(home, "submit", ".err");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().put("SPARK_SCALA_VERSION", "2.13");
        Process driver = builder.start();
        try {
            if (!driver.waitFor(MINUTES, TimeUnit.MINUTES)) {
                throw new IllegalStateException("The job has not ended after " + MINUTES + " minutes; see " + err);
            }
            return new Result(driver.exitValue(), text(out), text(err));
        } finally {
            driver.descendants().forEach(ProcessHandle::destroyForcibly);
            driver.destroyForcibly();
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}
