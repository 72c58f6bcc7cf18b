package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The consumer project in {@code it-tests/projects/shop}: an ontology in one module, and a connector in another. */
final class Shop {
    static final String MAIN = "shop.billing/shop.billing.Main";

    private static final Path ROOT = Checkout.existing("it-tests/projects/shop");

    private Shop() {}

    /** Copies the project, with its sources or with only its build files. */
    static Path copy(Path to, boolean withSources) throws IOException {
        for (Path file : Folders.files(ROOT, "")) {
            if (withSources || !file.toString().endsWith(".java")) {
                Folders.copy(file, to.resolve(ROOT.relativize(file)));
            }
        }
        return to;
    }

    static List<Path> modularSources(String module) throws IOException {
        return Folders.javaFiles(ROOT.resolve(module));
    }

    /** The sources of these modules, for the class path. */
    static List<Path> sources(String... modules) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : modules) {
            sources.addAll(modularSources(module));
        }
        sources.removeIf(file -> file.endsWith("module-info.java"));
        return sources;
    }

    static String withRuntime(Path... parts) {
        List<Path> path = new ArrayList<>(List.of(parts));
        path.addAll(Checkout.runtimeJars());
        return Checkout.path(path);
    }

    static void assertRunsAsModules(Path ontology, Path billing) throws IOException, InterruptedException {
        assertPrinted(Jdk.run("java", "-p", withRuntime(ontology, billing), "-m", MAIN));
    }

    static void assertPrinted(String output) {
        assertThat(output.lines())
                .containsExactly(
                        "CustomerDto[id=1, fullName=Ada, email=null, tier=GOLD, addressStreet=1 Quay, addressCity=null, scores=[7]]",
                        "InvoiceDto[id=1, customerId=1, cents=1250, issued=2024-02-29, payment=CardDto[number=4242, instalments=null]]",
                        "Ada Money[amount=12.50]",
                        "refund",
                        "fullName is required");
    }
}
