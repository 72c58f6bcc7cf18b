package dev.coax.spark.it;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * This JVM's one Spark cluster: a driver here, and two executors of one core in JVMs of their own, all on loopback. It
 * starts when it is first asked for, and ends with this JVM. Executors log to {@code $SPARK_HOME/work}.
 */
public final class Cluster {
    static final int EXECUTORS = 2;

    /** Tests run too briefly to repay the optimising compiler. */
    static final String BRIEF = "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m -XX:MetaspaceSize=256m"
            + " -XX:+UseSerialGC -XX:+IgnoreUnrecognizedVMOptions -XX:+UseTransparentHugePages";

    private static final String LOOPBACK = "127.0.0.1";
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final Set<String> LOST = ConcurrentHashMap.newKeySet();

    private static @Nullable SparkSession session;

    private Cluster() {}

    /** The session that tests share, once both executors are up. A test that changes settings takes a new session of it. */
    public static SparkSession spark() {
        return running(forTests());
    }

    public static JavaSparkContext context() {
        return JavaSparkContext.fromSparkContext(spark().sparkContext());
    }

    /** The same cluster with the JVM's and Spark's defaults, as users run it. No test may have started it before. */
    public static SparkSession forTiming() {
        return running(Map.of());
    }

    private static synchronized SparkSession running(Map<String, String> tuning) {
        if (session == null) {
            SparkSession.Builder builder = SparkSession.builder();
            settings(tuning).forEach(builder::config);
            session = builder.config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
                    .getOrCreate();
            // Before Spark's own hooks, which end the executors while the master still replaces them.
            ShutdownHookManager.get().addShutdownHook(session::stop, Integer.MAX_VALUE);
            session.sparkContext().addSparkListener(new SparkListener() {
                @Override
                public void onExecutorRemoved(SparkListenerExecutorRemoved removed) {
                    LOST.add(removed.executorId());
                }
            });
        }
        SparkSession spark = session;
        // The driver is listed too.
        await(
                "both executors to start",
                () -> spark.sparkContext().statusTracker().getExecutorInfos().length > EXECUTORS);
        return spark;
    }

    /** The executors' locale and zone are not the driver's, so that a result that depends on either fails a test. */
    static Map<String, String> forTests() {
        return Map.of(
                "spark.executor.extraJavaOptions",
                BRIEF + " -Duser.language=ar -Duser.country=EG -Duser.timezone=America/St_Johns",
                "spark.sql.shuffle.partitions",
                "4",
                "spark.locality.wait",
                "0",
                "spark.shuffle.io.maxRetries",
                "0");
    }

    static Map<String, String> settings(Map<String, String> tuning) {
        Map<String, String> settings = new HashMap<>(tuning);
        settings.put("spark.master", "local-cluster[" + EXECUTORS + ",1,1024]");
        settings.put("spark.driver.host", LOOPBACK);
        settings.put("spark.driver.bindAddress", LOOPBACK);
        settings.put("spark.ui.enabled", "false");
        settings.put("spark.sql.warehouse.dir", home().resolve("warehouse").toString());
        settings.put("spark.executorEnv.SPARK_SCALA_VERSION", "2.13");
        return settings;
    }

    /** Spark reads both variables from the environment alone, and would listen on every address without the second. */
    static Path home() {
        String home = System.getenv("SPARK_HOME");
        if (home == null
                || !Files.isDirectory(Path.of(home, "jars"))
                || !LOOPBACK.equals(System.getenv("SPARK_LOCAL_IP"))) {
            throw new IllegalStateException(
                    "Set SPARK_LOCAL_IP to " + LOOPBACK + ", and SPARK_HOME to it-tests/spark/target/spark-home");
        }
        return Path.of(home);
    }

    static void awaitLossOf(String executor) {
        await("the loss of executor " + executor, () -> LOST.contains(executor));
    }

    private static void await(String what, BooleanSupplier condition) {
        Instant end = Instant.now().plus(PATIENCE);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(end) || Thread.currentThread().isInterrupted()) {
                throw new IllegalStateException("Gave up waiting for " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
    }
}
