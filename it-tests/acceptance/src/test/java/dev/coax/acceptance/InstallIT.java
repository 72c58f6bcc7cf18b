package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows the README's "In your project", from the install to a program that runs. */
@Tag("tools")
class InstallIT {
    private static final String INVOICE =
            "Invoice[customer=Customer[name=Ada, email=ada@example.com], total=Money[amount=12.50], issued=2027-01-04]";

    private static Installation coax;
    private static Readme readme;

    @TempDir
    Path project;

    @BeforeAll
    static void install(@TempDir Path folder) throws IOException, InterruptedException {
        readme = Readme.section("In your project");
        coax = Installation.in(folder);
    }

    static List<String> jars() throws IOException {
        List<String> jars = new ArrayList<>(List.of("coax-annotations", "coax-processor"));
        try (var modules = Files.newDirectoryStream(Checkout.existing("runtime"))) {
            modules.forEach(
                    module -> jars.add("coax-" + module.getFileName().toString().replace("core", "runtime")));
        }
        return jars;
    }

    @Test
    void installsNoSampleOrTest() throws IOException {
        List<String> expected = jars();
        Collections.addAll(expected, "coax-bom", "coax-parent");

        assertThat(coax.artifacts()).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void installsCopiesThatTheNextBuildCannotOverwrite() throws IOException {
        Object links = Files.getAttribute(coax.file("coax-processor", ".jar"), "unix:nlink");

        assertThat(links).isEqualTo(1);
    }

    @Test
    void theBomManagesEveryJarAndNothingElse() throws IOException {
        String bom = Files.readString(coax.file("coax-bom", ".pom"));

        assertThat(bom).doesNotContain("<parent>").contains("<name>Apache-2.0</name>");
        assertThat(Pattern.compile("(?s)<dependency>.*?<artifactId>(.*?)<")
                        .matcher(bom)
                        .results()
                        .map(dependency -> dependency.group(1)))
                .containsExactlyInAnyOrderElementsOf(jars());
    }

    @ParameterizedTest
    @MethodSource("jars")
    void aJarHasSourcesJavadocAModuleNameAndTheLicence(String artifact) throws IOException {
        String module = artifact.equals("coax-annotations") ? "dev.coax" : "dev." + artifact.replace('-', '.');
        String folder = module.replace('.', '/');

        assertThat(ModuleFinder.of(coax.file(artifact, ".jar")).find(module)).isPresent();
        Map.of(".jar", ".class", "-sources.jar", ".java", "-javadoc.jar", ".html")
                .forEach((jar, ending) -> assertThat(Folders.entries(coax.file(artifact, jar)))
                        .contains("META-INF/LICENSE")
                        .anyMatch(name -> name.matches("(.*/)?" + folder + "/[A-Z]\\w+" + ending)));
        assertThat(Folders.entries(coax.file(artifact, "-javadoc.jar")))
                .noneMatch(name -> name.matches(".*/(engine|connect|convert|emit)/.*"));
    }

    @Test
    void theProjectRunsWithMaven() throws IOException, InterruptedException {
        write("pom.xml", "xml");

        assertThat(coax.maven(project, readme.arguments("mvn"))).isEqualToIgnoringNewLines(INVOICE);

        coax.maven(
                project,
                List.of(
                        "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                        "-Dmdep.outputFile=path"));
        assertOnlyWhatJsonNeeds(Files.readString(project.resolve("path")));
    }

    @Test
    void theProjectRunsWithGradle(@TempDir Path home) throws IOException, InterruptedException {
        write("build.gradle.kts", "kotlin");
        // Libraries come from the repository of the build that runs this test, which is only read.
        Folders.write(home.resolve("init.gradle"), """
                allprojects {
                    repositories { maven { url = uri('%s'); content { excludeGroup 'dev.coax' } } }
                    afterEvaluate { run.doLast { new File(projectDir, 'path').text = sourceSets.test.runtimeClasspath.asPath } }
                }
                """.formatted(
                        Checkout.localRepository().toUri()));
        Folders.write(home.resolve("gradle.properties"), "org.gradle.jvmargs=" + String.join(" ", Ran.SHORT_LIVED));
        List<Object> arguments = new ArrayList<>(readme.arguments("gradle"));
        Collections.addAll(arguments, "-g", home, "--offline", "--no-daemon", "--warning-mode=fail", coax.option());

        assertThat(Ran.in(project, Checkout.tool("COAX_GRADLE"), arguments).succeeded())
                .isEqualToIgnoringNewLines(INVOICE);

        assertOnlyWhatJsonNeeds(Files.readString(project.resolve("path")));
    }

    private void write(String buildFile, String label) throws IOException {
        Folders.write(project.resolve(buildFile), readme.block(label));
        Folders.write(
                project.resolve("src/main/java/Main.java"),
                readme.block("java") + Readme.section("An example").block("java"));
    }

    private static void assertOnlyWhatJsonNeeds(String testClassPath) {
        assertThat(Pattern.compile("([\\w-]+)-\\d[^/\\\\]*\\.jar")
                        .matcher(testClassPath)
                        .results()
                        .map(jar -> jar.group(1)))
                .containsExactlyInAnyOrder(
                        "coax-json",
                        "coax-files",
                        "coax-runtime",
                        "coax-annotations",
                        "jspecify",
                        "jackson-databind",
                        "jackson-core",
                        "jackson-annotations");
    }
}
