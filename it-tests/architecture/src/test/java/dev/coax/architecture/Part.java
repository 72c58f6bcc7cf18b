package dev.coax.architecture;

import java.util.ArrayList;
import java.util.List;

/** Each module of the product, with the modules and libraries that it may use. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
enum Part {
    ANNOTATIONS("annotations", "dev.coax", List.of()),
    CORE("runtime/core", "dev.coax.runtime..", List.of(ANNOTATIONS)),
    JDBC("runtime/jdbc", "dev.coax.jdbc..", List.of(CORE)),
    FILES("runtime/files", "dev.coax.files..", List.of(CORE)),
    JSON(
            "runtime/json",
            "dev.coax.json..",
            List.of(FILES),
            "tools.jackson..",
            "com.fasterxml.jackson.annotation",
            "com.alibaba.fastjson2.."),
    XML(
            "runtime/xml",
            "dev.coax.xml..",
            List.of(FILES),
            "com.fasterxml.aalto..",
            "org.codehaus.stax2..",
            "jakarta.xml.bind..",
            "org.glassfish.jaxb..",
            "org.xml.sax..",
            "org.w3c.dom.."),
    CSV("runtime/csv", "dev.coax.csv..", List.of(FILES), "de.siegmar.fastcsv.."),
    HTTP(
            "runtime/http",
            "dev.coax.http..",
            List.of(JSON),
            "tools.jackson..",
            "com.fasterxml.jackson.annotation",
            "dev.failsafe.."),
    MIGRATE("runtime/migrate", "dev.coax.migrate..", List.of(JDBC), "org.objenesis..", "tools.jackson.core.."),
    QUERY("runtime/query", "dev.coax.query..", List.of(CORE)),
    WAREHOUSE("runtime/warehouse", "dev.coax.warehouse..", List.of(QUERY, JDBC, CSV)),
    INFER("runtime/infer", "dev.coax.infer..", List.of(JSON), "tools.jackson.core.."),
    SPARK(
            "runtime/spark",
            "dev.coax.spark..",
            List.of(INFER, WAREHOUSE),
            "org.apache.spark..",
            "org.apache.hadoop..",
            "com.esotericsoftware.kryo..",
            "org.objenesis..",
            "org.slf4j",
            "scala.."),
    PROCESSOR(
            "processor",
            "dev.coax.processor..",
            List.of(CORE),
            "com.palantir.javapoet",
            "org.antlr..",
            "com.sun.source..",
            "com.google.auto.service"),
    CLI(
            "tools",
            "dev.coax.cli..",
            List.of(JDBC, CSV, INFER),
            "picocli",
            "com.palantir.javapoet",
            "tools.jackson..",
            "com.fasterxml.jackson.annotation",
            "com.networknt.schema..",
            "org.snakeyaml..");

    final String folder;
    final String packages;

    private final List<Part> parts;
    private final List<String> libraries;

    Part(String folder, String packages, List<Part> parts, String... libraries) {
        this.folder = folder;
        this.packages = packages;
        this.parts = parts;
        this.libraries = List.of(libraries);
    }

    /** The packages that it may use. Those of a module's modules are among them, but not those of its libraries. */
    String[] allowed() {
        List<String> all = new ArrayList<>(libraries);
        all.addAll(this == ANNOTATIONS ? List.of("java.lang..") : List.of("java..", "javax..", "org.jspecify.."));
        addPackages(all);
        return all.toArray(String[]::new);
    }

    private void addPackages(List<String> all) {
        all.add(packages);
        parts.forEach(part -> part.addPackages(all));
    }
}
