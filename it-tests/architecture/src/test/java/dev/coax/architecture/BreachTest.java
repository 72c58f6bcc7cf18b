package dev.coax.architecture;

import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.Signature;
import java.lang.classfile.attribute.SignatureAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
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
        "PHASES, processor.read.Javac, dev.coax.processor.search.Search",
        "PHASES, processor.emit.Unit, dev.coax.processor.read.Javac",
        "PHASES, processor.report.Report, dev.coax.processor.validate.Checks",
        "PHASES, processor.search.Search, dev.coax.processor.read.Javac",
        "PHASES, processor.validate.Checks, dev.coax.processor.emit.Unit",
        "JAVAPOET, processor.Round, com.palantir.javapoet.JavaFile",
        "COMPILER, processor.search.edge.Edge, javax.lang.model.element.Element",
        "COMPILER, processor.model.Type, com.sun.source.tree.Tree",
        "SIGNATURES, json.Json, dev.coax.json.bind.Binder",
        "SIGNATURES, xml.XmlBinding, dev.coax.xml.binding.Codec",
        "SIGNATURES, warehouse.Tables, dev.coax.warehouse.engine.Store",
        "SIGNATURES, csv.Csv, dev.coax.runtime.row.RowLayout",
        "SAMPLES, sample.art.Museum, dev.coax.query.engine.Run"
    })
    void aClassThatNamesAnother(Boundary boundary, String user, String used) throws IOException {
        write("dev.coax." + user, used);

        assertThat(breaches(boundary)).singleElement().asString().contains(user, used);
    }

    @ParameterizedTest
    @CsvSource({
        "json, json.bind",
        "runtime, runtime.connect",
        "infer, infer.scan",
        "migrate, migrate.engine",
        "migrate.engine, migrate.journal"
    })
    void twoPackagesThatNameEachOther(String one, String other) throws IOException {
        write("dev.coax." + one + ".A", "dev.coax." + other + ".B");
        assertThat(breaches(Boundary.CYCLES)).isEmpty();

        write("dev.coax." + other + ".B", "dev.coax." + one + ".A");
        assertThat(breaches(Boundary.CYCLES)).singleElement().asString().contains("Cycle detected", one, other);
    }

    @Test
    void aFacadeMayStartItsEngine() throws IOException {
        write("dev.coax.migrate.Job", "dev.coax.migrate.engine.Run");
        write("dev.coax.migrate.engine.Run", "dev.coax.migrate.Result");

        assertThat(breaches(Boundary.CYCLES)).isEmpty();
    }

    @Test
    void anApiClassThatExtendsAnInternalOne() throws IOException {
        save("dev.coax.json.Json", type -> type.withSuperclass(ClassDesc.of("dev.coax.json.bind.Binder")));

        assertThat(breaches(Boundary.SIGNATURES)).singleElement().asString().contains("Json exposes", "Binder");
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
        save(
                name,
                type -> type.withField(
                        "field",
                        ConstantDescs.CD_Class,
                        field -> field.withFlags(ACC_PUBLIC).with(SignatureAttribute.of(signature))));
    }

    private void save(String name, Consumer<ClassBuilder> content) throws IOException {
        Files.write(folder.resolve(name + ".class"), ClassFile.of().build(ClassDesc.of(name), content));
    }
}
