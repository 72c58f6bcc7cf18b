package dev.coax.architecture;

import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.Signature;
import java.lang.classfile.attribute.SignatureAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule fails on a class that breaks it. */
class BreachTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "MODULES, Coerces, org.jspecify.annotations.Nullable",
        "MODULES, runtime.Problem, tools.jackson.core.JsonParser",
        "MODULES, runtime.Problem, dev.coax.jdbc.Table",
        "MODULES, csv.Csv, dev.coax.json.Json",
        "MODULES, http.Api, com.alibaba.fastjson2.JSON",
        "MODULES, infer.Inference, org.apache.spark.sql.Dataset",
        "PHASES, processor.model.Type, dev.coax.processor.search.Search",
        "PHASES, processor.search.Search, dev.coax.processor.read.Javac",
        "PHASES, processor.validate.Checks, dev.coax.processor.emit.Unit",
        "JAVAPOET, processor.Round, com.palantir.javapoet.JavaFile",
        "COMPILER, processor.search.edge.Edge, javax.lang.model.element.Element",
        "COMPILER, processor.model.Type, com.sun.source.tree.Tree",
        "SIGNATURES, json.Json, dev.coax.json.bind.Binder",
        "SAMPLES, sample.art.Museum, dev.coax.query.engine.Run"
    })
    void aClassThatNamesAnother(Boundary boundary, String user, String used) throws IOException {
        write("dev.coax." + user, used);

        assertThat(breaches(boundary)).singleElement().asString().contains(user, used);
    }

    @ParameterizedTest
    @CsvSource({"json, json.bind", "migrate.engine, migrate.journal"})
    void twoPackagesThatNameEachOther(String one, String other) throws IOException {
        write("dev.coax." + one + ".A", "dev.coax." + other + ".B");
        assertThat(breaches(Boundary.CYCLES)).isEmpty();

        write("dev.coax." + other + ".B", "dev.coax." + one + ".A");
        assertThat(breaches(Boundary.CYCLES)).singleElement().asString().contains("Cycle detected", one, other);
    }

    @Test
    void aModuleMayUseTheModulesOfItsModules() throws IOException {
        write("dev.coax.http.Api", "dev.coax.files.Format");

        assertThat(breaches(Boundary.MODULES)).isEmpty();
    }

    private List<String> breaches(Boundary boundary) {
        return boundary
                .rule()
                .allowEmptyShould(true)
                .evaluate(new ClassFileImporter().importPath(folder))
                .getFailureReport()
                .getDetails()
                .stream()
                .filter(detail -> !detail.endsWith("is empty"))
                .toList();
    }

    /** Writes a class whose public field names the other only as a type argument, which is the easiest use to miss. */
    private void write(String name, String used) throws IOException {
        Signature signature = Signature.parseFrom("Ljava/lang/Class<L" + used.replace('.', '/') + ";>;");
        byte[] bytes = ClassFile.of()
                .build(
                        ClassDesc.of(name),
                        type -> type.withField(
                                "field",
                                ConstantDescs.CD_Class,
                                field -> field.withFlags(ACC_PUBLIC).with(SignatureAttribute.of(signature))));
        Files.write(folder.resolve(name + ".class"), bytes);
    }
}
