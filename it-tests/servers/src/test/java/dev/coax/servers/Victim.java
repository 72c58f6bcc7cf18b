package dev.coax.servers;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;

/** The process that gets killed. It runs a job, and says when it reaches the JDBC step that it was given. */
final class Victim {
    static final String REACHED = "reached";
    static final String STEPS = "steps ";

    private Victim() {}

    /** The arguments are the step, whether to wait there, and the job's parts. */
    public static void main(String[] args) throws SQLException {
        int fatal = Integer.parseInt(args[0]);
        boolean waits = Boolean.parseBoolean(args[1]);
        AtomicInteger steps = new AtomicInteger();
        SteppingDriver.install(() -> {
            if (steps.incrementAndGet() == fatal) {
                System.out.println(REACHED);
                if (waits) {
                    awaitTheEnd();
                }
            }
        });
        new Job(Job.Setup.valueOf(args[2]), Path.of(args[3]), args[4]).run();
        System.out.println(STEPS + steps);
    }

    // Nothing is ever sent, so the read ends only if the test has died.
    private static void awaitTheEnd() {
        IO.readln();
        Runtime.getRuntime().halt(1);
    }
}
