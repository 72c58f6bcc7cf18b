package dev.coax.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProductTest {
    private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    private static final List<String> SAMPLES = List.of("sample-integration", "sample-spark");

    private static JavaClasses product;

    @BeforeAll
    static void read() {
        List<Path> folders = Stream.concat(Stream.of(Part.values()).map(part -> part.folder), SAMPLES.stream())
                .map(folder -> ROOT.resolve(folder + "/target/classes"))
                .toList();
        assertThat(folders).allSatisfy(folder -> assertThat(folder).isNotEmptyDirectory());
        product = new ClassFileImporter()
                .withImportOption(location -> !isGeneratedForSample(location))
                .importPaths(folders);
    }

    // Generated code may use what a sample's own must not.
    private static boolean isGeneratedForSample(Location location) {
        return location.contains("/dev/coax/sample/")
                && Files.exists(Path.of(location.asURI()
                        .resolve(location.asURI()
                                .getRawPath()
                                .replaceFirst(
                                        "/target/classes/([^$%]*)([$%].*)?\\.class$",
                                        "/target/generated-sources/annotations/$1.java"))));
    }

    @ParameterizedTest
    @EnumSource
    void keeps(Boundary boundary) {
        boundary.rule().check(product);
    }

    @Test
    void everyFacadeStillUsesItsEngine() {
        assertThat(Boundary.FACADES)
                .allSatisfy(facade -> assertThat(product.get(facade).getDirectDependenciesFromSelf())
                        .map(Dependency::getTargetClass)
                        .anyMatch(Boundary.ENGINES));
    }

    @Test
    void everyModuleHasItsRule() throws IOException {
        try (Stream<Path> folders = Files.list(ROOT.resolve("runtime"))) {
            assertThat(folders.filter(folder -> Files.exists(folder.resolve("pom.xml"))))
                    .isSubsetOf(Stream.of(Part.values())
                            .map(part -> ROOT.resolve(part.folder))
                            .toList());
        }
    }
}
