package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirDeletionStrategy;

@Tag("tools")
class GradleIT {
    private static final String GENERATED = "build/generated/sources/annotationProcessor/java/main";

    // A home of its own gives these tests their own daemon, too, which may still write there as it stops.
    @TempDir(deletionStrategy = TempDirDeletionStrategy.IgnoreFailures.class)
    static Path home;

    @TempDir
    Path folder;

    @BeforeAll
    static void stage() throws IOException {
        Path repository = Staging.repository(home.resolve("repository"));
        Folders.write(home.resolve("gradle.properties"), """
                coaxRepository=%s
                coaxVersion=%s
                org.gradle.jvmargs=-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
                org.gradle.daemon.idletimeout=120000
                org.gradle.vfs.watch=false
                """.formatted(repository.toUri(), Checkout.version()));
    }

    @AfterAll
    static void stopDaemon() throws IOException, InterruptedException {
        Ran.command(Checkout.tool("COAX_GRADLE"), List.of("-g", home, "--stop")).succeeded();
    }

    @Test
    void buildsTwoModulesThatRun() throws IOException, InterruptedException {
        Path shop = Shop.copy(folder, true);

        assertThat(gradle(shop)).doesNotContain("[COAX", "warning:");

        Shop.assertRunsAsModules(
                shop.resolve("ontology/build/libs/ontology-1.jar"), shop.resolve("billing/build/libs/billing-1.jar"));
    }

    @Test
    void anEditInAModuleSeesItsUnchangedNeighboursAsACleanBuildDoes() throws IOException, InterruptedException {
        Path shop = Shop.copy(folder, true);
        gradle(shop);
        Map<String, String> clean = Folders.sources(shop.resolve("billing").resolve(GENERATED));
        Path edited = shop.resolve("billing/src/main/java/shop/billing/CustomerDto.java");
        Files.writeString(edited, "\n" + Files.readString(edited));

        assertThat(recompiled(shop))
                .contains("shop/billing/CustomerDtoCoercions")
                .doesNotContain("shop/billing/ImportsImpl");

        assertThat(Folders.sources(shop.resolve("billing").resolve(GENERATED))).isEqualTo(clean);
    }

    // One at a time, so that no edit is noticed only because another was.
    @Test
    void anEditRecompilesWhatDependsOnItAndNothingElse() throws IOException, InterruptedException {
        List<Edit> edits = Edit.all().stream()
                .filter(edit -> !List.of("constant", "upstreamprivate").contains(edit.name()))
                .toList();
        EditedProject project = new EditedProject(folder, GENERATED, edits);
        gradle(project.folder);

        for (Edit edit : edits) {
            if (edit.changes("billing") || edit.changes("ontology")) {
                Map<String, FileTime> before = classes(project.folder);
                project.assertFollows(edit::equals, () -> gradle(project.folder));
                assertThat(changed(before, project.folder))
                        .as("%s", edit)
                        .allMatch(name -> name.startsWith(edit.name() + "/"));
            }
        }
    }

    @Test
    void aConstantThatGradleWouldMissMakesItsBuildsFull() throws IOException, InterruptedException {
        EditedProject project = project("constant", "upstream");
        gradle(project.folder);

        project.assertFollows(edit -> edit.name().equals("constant"), () -> gradle(project.folder));

        assertThat(project.folder.resolve("billing").resolve(GENERATED).resolve("coax-full-builds.txt"))
                .content()
                .contains("VisitDto.java takes Formats.DAY");
    }

    @Test
    void aPrivateFieldOfAnotherProjectIsFollowedAsTheManualSays() throws IOException, InterruptedException {
        String line = "inputs.files(classpath).withNormalizer(ClasspathNormalizer)";
        assertThat(Checkout.existing("docs/builds.md")).content().contains(line);
        EditedProject project = project("upstreamprivate");
        Folders.write(project.folder.resolve("billing/build.gradle"), "compileJava { " + line + " }");
        gradle(project.folder);

        project.assertFollows(edit -> true, () -> gradle(project.folder));
    }

    @Test
    void everythingIsRecompiledOnlyWhileAReportIsAskedFor() throws IOException, InterruptedException {
        Path project = project("bystander", "nested", "upstream").folder;
        Edit edit = Edit.named("nested");
        gradle(project, "-Preport");

        edit.write(project, true);
        assertThat(recompiled(project, "-Preport")).contains("bystander/MapperImpl", "bystander/Note");
        assertThat(Folders.files(project.resolve("billing/build/coax"), ".json"))
                .singleElement()
                .satisfies(json -> assertThat(json).content().contains("colour", "NoteDto"));

        gradle(project);
        edit.write(project, false);
        assertThat(recompiled(project))
                .contains("nested/OrderDtoCoercions")
                .allMatch(name -> name.startsWith("nested/"));
    }

    private EditedProject project(String... edits) throws IOException {
        return new EditedProject(
                folder,
                GENERATED,
                Edit.all().stream()
                        .filter(edit -> List.of(edits).contains(edit.name()))
                        .toList());
    }

    private static List<String> recompiled(Path project, String... options) throws IOException, InterruptedException {
        Map<String, FileTime> before = classes(project);
        gradle(project, options);
        return changed(before, project);
    }

    private static List<String> changed(Map<String, FileTime> before, Path project) throws IOException {
        Map<String, FileTime> after = classes(project);
        after.entrySet().removeAll(before.entrySet());
        return List.copyOf(after.keySet());
    }

    /** When each of billing's classes was written. */
    private static Map<String, FileTime> classes(Path project) throws IOException {
        Path root = project.resolve("billing/build/classes/java/main");
        Map<String, FileTime> times = new TreeMap<>();
        for (Path file : Folders.files(root, ".class")) {
            times.put(root.relativize(file).toString().replace(".class", ""), Files.getLastModifiedTime(file));
        }
        return times;
    }

    private static String gradle(Path project, String... options) throws IOException, InterruptedException {
        List<Object> arguments =
                new ArrayList<>(List.of("-g", home, "-p", project, "--offline", "--warning-mode=fail", "jar"));
        Collections.addAll(arguments, options);
        return Ran.command(Checkout.tool("COAX_GRADLE"), arguments).succeeded();
    }
}
