package dev.coax.benchmarks.compile;

import java.util.List;

/** What differs between the two tools: their jars, their options and their annotations. */
enum Tool {
    COAX("coax-processor.jar", "@dev.coax.Integration", "@dev.coax.Coerces\n    ", "@dev.coax.Field", "value"),
    MAPSTRUCT("mapstruct-processor.jar", "@org.mapstruct.Mapper", "", "@org.mapstruct.Mapping", "source");

    final String processorJar;
    final String onMapper;
    final String onFunction;
    private final String onGoal;
    private final String sourceOption;

    Tool(String processorJar, String onMapper, String onFunction, String onGoal, String sourceOption) {
        this.processorJar = processorJar;
        this.onMapper = onMapper;
        this.onFunction = onFunction;
        this.onGoal = onGoal;
        this.sourceOption = sourceOption;
    }

    List<String> libraries() {
        return this == COAX
                ? List.of("coax-annotations.jar", "coax-runtime.jar", "jspecify.jar")
                : List.of("mapstruct.jar");
    }

    /** MapStruct is spared all that the model does not need. */
    List<String> options() {
        return this == COAX
                ? List.of()
                : List.of(
                        "-Amapstruct.disableBuilders=true",
                        "-Amapstruct.suppressGeneratorTimestamp=true",
                        "-Amapstruct.suppressGeneratorVersionInfoComment=true");
    }

    String rename(Model.Property property) {
        return "%s(target = \"%s\", %s = \"%s\")".formatted(onGoal, property.target(), sourceOption, property.source());
    }
}
