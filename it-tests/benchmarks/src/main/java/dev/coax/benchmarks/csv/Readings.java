package dev.coax.benchmarks.csv;

import com.univocity.parsers.annotations.Parsed;
import dev.coax.Coerces;
import dev.coax.Row;
import java.util.Random;

/** A wide row of measurements. */
public final class Readings {
    public record Reading(
            String station,
            double heat,
            double damp,
            double wind,
            double gust,
            double rain,
            double snow,
            double sun,
            double ozone,
            double dust,
            double noise,
            int cars,
            int vans,
            int buses,
            int trucks,
            int bikes,
            int walkers,
            int trams,
            int boats,
            int faults) {}

    @Row
    @Coerces(to = Reading.class, from = Reading.class)
    record Message(
            String station,
            double heat,
            double damp,
            double wind,
            double gust,
            double rain,
            double snow,
            double sun,
            double ozone,
            double dust,
            double noise,
            int cars,
            int vans,
            int buses,
            int trucks,
            int bikes,
            int walkers,
            int trams,
            int boats,
            int faults) {}

    /** The peers' message. */
    @SuppressWarnings("NullAway.Init")
    public static final class Bean {
        @Parsed
        public String station;

        @Parsed
        public double heat;

        @Parsed
        public double damp;

        @Parsed
        public double wind;

        @Parsed
        public double gust;

        @Parsed
        public double rain;

        @Parsed
        public double snow;

        @Parsed
        public double sun;

        @Parsed
        public double ozone;

        @Parsed
        public double dust;

        @Parsed
        public double noise;

        @Parsed
        public int cars;

        @Parsed
        public int vans;

        @Parsed
        public int buses;

        @Parsed
        public int trucks;

        @Parsed
        public int bikes;

        @Parsed
        public int walkers;

        @Parsed
        public int trams;

        @Parsed
        public int boats;

        @Parsed
        public int faults;
    }

    private Readings() {}

    private static Reading sample(Random random) {
        double[] d = random.ints(10, -5000, 50_000).mapToDouble(n -> n / 100.0).toArray();
        int[] n = random.ints(9, 0, 3000).toArray();
        return new Reading(
                Words.phrase(random, 1),
                d[0],
                d[1],
                d[2],
                d[3],
                d[4],
                d[5],
                d[6],
                d[7],
                d[8],
                d[9],
                n[0],
                n[1],
                n[2],
                n[3],
                n[4],
                n[5],
                n[6],
                n[7],
                n[8]);
    }

    static Shape<Message, Bean, Reading> shape() {
        MapStructRows mapper = new MapStructRowsImpl();
        return new Shape<>(
                Readings_MessageBinding.INSTANCE,
                Readings_MessageCoercions::toReading,
                Readings_MessageCoercions::fromReading,
                Bean.class,
                mapper::toReading,
                mapper::toBean,
                Readings::sample);
    }
}
