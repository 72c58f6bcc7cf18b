package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ModulesIT {
    @TempDir
    Path folder;

    @Test
    void generatedCodeNeedsNoOtherModuleAndLinksIntoAnImage() throws IOException, InterruptedException {
        Compiler.Output ontology = compile("ontology");
        Compiler.Output billing = compile("billing", ontology.folder());
        Path image = folder.resolve("image");

        Jdk.run(
                "jlink",
                "-p",
                Shop.withRuntime(ontology.folder(), billing.folder()),
                "--add-modules",
                "shop.billing",
                "--output",
                image);

        Shop.assertPrinted(
                Ran.command(image.resolve("bin/java"), List.of("-m", Shop.MAIN)).succeeded());
        // Only the annotation that needs java.compiler is left out.
        Map<String, String> expected = Compiler.JAVAC
                .compile(folder.resolve("plain"), Shop.sources("ontology", "billing"))
                .generated();
        expected.replaceAll((path, text) -> text.replaceAll("(?m)^(import .*\\.Generated;|@Generated.*)\n", ""));
        Map<String, String> generated = new TreeMap<>(ontology.generated());
        generated.putAll(billing.generated());
        SameBytes.assertSame(expected, generated);
    }

    @Test
    void theRuntimeRunsWithNothingOfTheJdkButItsBase() throws IOException, InterruptedException {
        Path main = Folders.write(folder.resolve("src/app/Main.java"), """
                package app;
                public class Main {
                    record Day(java.time.LocalDate date, int hours) {}
                    @dev.coax.Coerces(to = Day.class) record DayDto(String date, String hours) {}
                    public static void main(String[] arguments) {
                        System.out.print(Main_DayDtoCoercions.toDay(new DayDto("2024-02-29", "8")));
                    }
                }
                """);
        Path module =
                Folders.write(folder.resolve("src/module-info.java"), "module app { requires dev.coax.runtime; }");
        Path out = compile(folder.resolve("app"), List.of(module, main)).folder();

        assertThat(Jdk.run("java", "-p", Shop.withRuntime(out), "--limit-modules", "app", "-m", "app/app.Main"))
                .isEqualTo("Day[date=2024-02-29, hours=8]");
    }

    @Test
    void everyPackageOfTheRuntimesIsExported() {
        assertThat(ModuleFinder.of(Checkout.runtimeJars().toArray(Path[]::new)).findAll())
                .map(ModuleReference::descriptor)
                .filteredOn(module -> module.name().startsWith("dev.coax"))
                .hasSize(3)
                .allSatisfy(module -> assertThat(module.exports())
                        .map(ModuleDescriptor.Exports::source)
                        .containsExactlyInAnyOrderElementsOf(module.packages()));
    }

    private Compiler.Output compile(String module, Path... libraries) throws IOException, InterruptedException {
        return compile(folder.resolve(module), Shop.modularSources(module), libraries);
    }

    private static Compiler.Output compile(Path out, List<Path> sources, Path... libraries)
            throws IOException, InterruptedException {
        Compiler.Output output = Compiler.JAVAC.run(
                out,
                sources,
                "-Xlint:all,-processing",
                "-parameters",
                "-processorpath",
                Checkout.processorJar(),
                "-p",
                Shop.withRuntime(libraries));
        assertThat(output.ran().succeeded()).isEmpty();
        return output;
    }
}
