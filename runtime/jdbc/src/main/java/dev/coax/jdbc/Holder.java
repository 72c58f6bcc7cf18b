package dev.coax.jdbc;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * A process that holds a lock.
 *
 * @param started when it began, in milliseconds, which tells it from a later one with its pid; 0 if that is not known
 */
record Holder(String host, long pid, long started) {
    private static final String UNKNOWN_HOST = "an unknown host";
    // Processes work out a start from the time of booting, which drifts.
    private static final long DRIFT_MILLIS = 60_000;

    static final Holder SELF = new Holder(hostName(), ProcessHandle.current().pid(), startOf(ProcessHandle.current()));

    /** Whether this process can tell if that one is running. */
    boolean isLocal() {
        return host.equals(SELF.host) && !host.equals(UNKNOWN_HOST);
    }

    boolean isRunningHere() {
        return ProcessHandle.of(pid)
                .map(Holder::startOf)
                .filter(start -> start == 0 || started == 0 || Math.abs(start - started) < DRIFT_MILLIS)
                .isPresent();
    }

    @Override
    public String toString() {
        return "process " + pid + " on " + host
                + (started == 0
                        ? ""
                        : ", started " + Instant.ofEpochMilli(started).truncatedTo(ChronoUnit.SECONDS));
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }

    private static String hostName() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException _) {
            return UNKNOWN_HOST;
        }
    }
}
