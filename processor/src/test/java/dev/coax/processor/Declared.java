package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;

/** What a generated connector tells the runtime of one direction of one type. */
record Declared(List<String> calls) {
    /** The calls in one method of {@code p.CImpl}, each on one line and without {@code .class}. */
    static Declared in(Program program, String method) {
        assertThat(program.errors()).isEmpty();
        String source = program.generated("p.CImpl");
        int start = source.indexOf("void " + method + "(");
        return new Declared(
                Stream.of(source.substring(start, source.indexOf(";\n", start)).split("\n +\\.", -1))
                        .map(call -> call.replaceAll("\\s+", " ").replace(".class", ""))
                        .toList());
    }

    /** The calls of the methods whose names match. */
    List<String> of(String names) {
        return calls.stream()
                .filter(call -> call.matches("(" + names + ")\\(.*"))
                .toList();
    }
}
