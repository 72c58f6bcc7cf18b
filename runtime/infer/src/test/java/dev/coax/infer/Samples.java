package dev.coax.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** JSON for the tests, and short ways to infer it. */
public final class Samples {
    static final Inference KIND = Inference.by(Equivalence.KIND);
    static final Inference LABEL = Inference.by(Equivalence.LABEL);

    /** Keeps arrays of different lengths apart. */
    public static final Equivalence LENGTH = new Equivalence() {
        @Override
        public String name() {
            return "length";
        }

        @Override
        public String ofRecord(List<String> keys, Map<String, String> tags) {
            return "";
        }

        @Override
        public String ofArray(long length) {
            return Long.toString(length);
        }
    };

    private static final List<String> SCALARS = List.of(
            "null",
            "true",
            "false",
            "0",
            "-7",
            "1",
            "1.0",
            "1.00",
            "2.5e3",
            "4000000000",
            "99999999999999999999",
            "1e999",
            "\"\"",
            "\"a\"",
            "\"b\"",
            "\"2024-02-29\"",
            "\"2024-01-31T10:15:30Z\"",
            "\"2024-01-31T10:15:30+01:00\"",
            "\"https://example.org/a\"",
            "\"123E4567-e89b-12d3-a456-426614174000\"",
            "\"\\ud800\"");

    private Samples() {}

    static Summary infer(Inference inference, String json) {
        return inference.of(new ByteArrayInputStream(json.getBytes(UTF_8)), "in.json");
    }

    static Summary infer(Inference inference, List<String> items) {
        return infer(inference, String.join("\n", items));
    }

    static Summary saved(Summary summary) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        summary.write(bytes);
        return Summary.read(new ByteArrayInputStream(bytes.toByteArray()), "saved");
    }

    static List<String> items(Random random, int count) {
        int keys = 1 + random.nextInt(8);
        return IntStream.range(0, count)
                .mapToObj(_ -> value(random, 3, keys))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static String value(Random random, int depth, int keys) {
        int kind = depth == 0 ? 0 : random.nextInt(4);
        if (kind == 0) {
            return SCALARS.get(random.nextInt(SCALARS.size()));
        }
        if (kind == 1) {
            return IntStream.range(0, random.nextInt(4))
                    .mapToObj(_ -> value(random, depth - 1, keys))
                    .collect(Collectors.joining(",", "[", "]"));
        }
        return random.ints(random.nextInt(5), 0, keys)
                .distinct()
                .mapToObj(key -> "\"k" + key + "\":" + value(random, depth - 1, keys))
                .collect(Collectors.joining(",", "{", "}"));
    }
}
