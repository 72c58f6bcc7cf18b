package dev.coax.servers;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The process that gets killed. It runs a job, and says when it reaches the JDBC step that it was given. */
final class Victim {
    static final String REACHED = "reached";
    static final String STEPS = "steps ";

    private Victim() {}

    /** The arguments are the kind of step and its number, whether to wait there, and the job's parts. */
    public static void main(String[] args) throws SQLException {
        Step fatal = Step.valueOf(args[0]);
        int number = Integer.parseInt(args[1]);
        boolean waits = Boolean.parseBoolean(args[2]);
        Map<Step, Integer> steps = new ConcurrentHashMap<>();
        SteppingDriver.install(step -> {
            if (steps.merge(step, 1, Integer::sum) == number && step == fatal) {
                System.out.println(REACHED);
                if (waits) {
                    awaitTheEnd();
                }
            }
        });
        new Job(Job.Setup.valueOf(args[3]), Path.of(args[4]), args[5]).run();
        System.out.println(STEPS + steps);
    }

    // Nothing is ever sent, so the read ends only if the test has died.
    private static void awaitTheEnd() {
        IO.readln();
        Runtime.getRuntime().halt(1);
    }
}
