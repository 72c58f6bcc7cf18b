package dev.coax.benchmarks.compile;

import java.util.List;
import java.util.stream.Stream;

/** An application's messages and domain types, and the mappers between them. Types are known by qualified names. */
record Model(List<Mapper> mappers, List<Function> functions, List<Choice> choices) {
    /** One interface, with a method for each pair, and the other mappers and function classes that it needs. */
    record Mapper(String name, List<Pair> pairs, List<String> uses) {}

    /** A message and the domain type that it converts to. */
    record Pair(String domain, boolean messageIsBean, boolean domainIsBean, List<Property> properties) {
        String message() {
            return domain + "Dto";
        }

        String method() {
            return "to" + simple(domain);
        }
    }

    /** A property under its two names, which mostly are the same. */
    record Property(String source, String target, Conversion conversion) {}

    /** What a property holds on each side. */
    sealed interface Conversion {
        String from();

        String to();
    }

    /** Conversions that both tools have built in. */
    enum Scalar implements Conversion {
        TEXT("java.lang.String", "java.lang.String"),
        FLAG("boolean", "boolean"),
        COUNT("int", "int"),
        WIDENED("int", "long"),
        DECIMAL("java.lang.String", "java.math.BigDecimal"),
        DATE("java.lang.String", "java.time.LocalDate"),
        INSTANT("java.lang.String", "java.time.Instant");

        private final String from;
        private final String to;

        Scalar(String from, String to) {
            this.from = from;
            this.to = to;
        }

        @Override
        public String from() {
            return from;
        }

        @Override
        public String to() {
            return to;
        }
    }

    /** Two enums with the same constants. */
    record Choice(String to) implements Conversion {
        static final List<String> CONSTANTS = List.of("DRAFT", "ACTIVE", "SUSPENDED", "CLOSED");

        @Override
        public String from() {
            return to + "Dto";
        }
    }

    /** The user's static function, in the class {@code owner}, from text to a value type. */
    record Function(String owner, String to) implements Conversion {
        @Override
        public String from() {
            return Scalar.TEXT.from();
        }
    }

    /** Another pair, alone or in a list. */
    record Nested(Pair pair, boolean isList) implements Conversion {
        @Override
        public String from() {
            return holding(pair.message());
        }

        @Override
        public String to() {
            return holding(pair.domain());
        }

        private String holding(String type) {
            return isList ? "java.util.List<" + type + ">" : type;
        }
    }

    Stream<Pair> pairs() {
        return mappers.stream().flatMap(mapper -> mapper.pairs().stream());
    }

    static String simple(String qualified) {
        return qualified.substring(qualified.lastIndexOf('.') + 1);
    }
}
