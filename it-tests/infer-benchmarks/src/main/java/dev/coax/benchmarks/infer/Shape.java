package dev.coax.benchmarks.infer;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** The inputs, as JSON Lines that a seeded generator writes. */
enum Shape {
    /** Nested events of a few kilobytes, mostly addresses, instants and short texts. */
    EVENTS {
        @Override
        void write(JsonGenerator out, Random random) {
            out.writeStringProperty("id", new UUID(random.nextLong(), random.nextLong()).toString());
            out.writeStringProperty("action", WORDS.get(random.nextInt(5)));
            out.writeStringProperty("created_at", instant(random));
            account(out.writeName("sender"), random);
            out.writeObjectPropertyStart("ticket");
            out.writeNumberProperty("number", random.nextInt(100_000));
            out.writeStringProperty("title", words(random, 6));
            out.writeStringProperty("body", random.nextInt(5) == 0 ? null : words(random, 40));
            out.writeStringProperty("closed_at", random.nextBoolean() ? null : instant(random));
            out.writeArrayPropertyStart("assignees");
            for (int i = random.nextInt(4); i > 0; i--) {
                account(out, random);
            }
            out.writeEndArray().writeEndObject();
            if (random.nextInt(3) == 0) {
                account(out.writeName("organization"), random);
            }
        }
    },

    /** Short lines of numbers. */
    READINGS {
        @Override
        void write(JsonGenerator out, Random random) {
            out.writeNumberProperty("sensor", random.nextInt(5000));
            out.writeNumberProperty("time", 1_700_000_000_000L + random.nextInt(Integer.MAX_VALUE));
            out.writeNumberProperty("latitude", random.nextDouble(-90, 90));
            out.writeNumberProperty("longitude", random.nextDouble(-180, 180));
            out.writeNumberProperty("battery", BigDecimal.valueOf(random.nextInt(101), 2));
            out.writeBooleanProperty("charging", random.nextBoolean());
            out.writeArrayPropertyStart("samples");
            for (int i = random.nextInt(16); i > 0; i--) {
                out.writeNumber(BigDecimal.valueOf(random.nextInt(-99_999, 99_999), 3));
            }
            out.writeEndArray();
        }
    },

    /** Prose with accents and escapes, and a different tenth of 120 optional keys in each line. */
    CATALOGUE {
        @Override
        void write(JsonGenerator out, Random random) {
            out.writeStringProperty("sku", Integer.toString(random.nextInt(Integer.MAX_VALUE), 36));
            out.writeStringProperty("description", words(random, 60));
            out.writeStringProperty("listed", instant(random).substring(0, 10));
            for (int key = random.nextInt(19); key < 120; key += 1 + random.nextInt(19)) {
                out.writeName(WORDS.get(key % 12) + "_" + WORDS.get(key / 12));
                switch (key % 3) {
                    case 0 -> out.writeString(words(random, 2));
                    case 1 -> out.writeNumber(random.nextInt(1000));
                    default -> out.writeBoolean(random.nextBoolean());
                }
            }
        }
    };

    private static final List<String> WORDS = List.of(
            "opened",
            "closed",
            "edited",
            "locked",
            "moved",
            "width",
            "colour",
            "weight",
            "handle",
            "fabric",
            "origin",
            "size",
            "the",
            "of",
            "and",
            "with",
            "a",
            "for",
            "in",
            "is",
            "light",
            "washable",
            "stainless",
            "everyday",
            "recycled",
            "more",
            "café",
            "größer",
            "\"best\"",
            "東京",
            "it.\n",
            "and,");

    abstract void write(JsonGenerator out, Random random);

    /** Writes at least this many bytes. */
    void write(Path file, long bytes) throws IOException {
        Random random = new Random(name().hashCode());
        JsonFactory factory = JsonFactory.builder().rootValueSeparator("").build();
        try (JsonGenerator out = factory.createGenerator(ObjectWriteContext.empty(), Files.newOutputStream(file))) {
            while (Files.size(file) < bytes) {
                for (int line = 0; line < 100; line++) {
                    write(out.writeStartObject(), random);
                    out.writeEndObject().writeRaw('\n');
                }
            }
        }
    }

    private static void account(JsonGenerator out, Random random) {
        int id = random.nextInt(10_000_000);
        out.writeStartObject().writeNumberProperty("id", id).writeStringProperty("login", "user" + id);
        for (String page : List.of("avatar", "profile", "followers", "subscriptions", "received_events")) {
            out.writeStringProperty(page + "_url", "https://api.example.org/users/user" + id + "/" + page);
        }
        out.writeBooleanProperty("site_admin", id % 50 == 0).writeEndObject();
    }

    private static String instant(Random random) {
        return Instant.ofEpochSecond(1_500_000_000L + random.nextInt(300_000_000))
                .toString();
    }

    private static String words(Random random, int about) {
        return random.ints(1 + random.nextInt(2 * about), 0, WORDS.size())
                .mapToObj(WORDS::get)
                .collect(Collectors.joining(" "));
    }
}
