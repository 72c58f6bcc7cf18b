package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class MavenIT {
    private static Path repository;
    private static Path settings;

    @TempDir
    Path folder;

    // Plugins are copied from the repository of the build that runs this test, which is only read.
    @BeforeAll
    static void stage(@TempDir Path home) throws IOException {
        repository = Staging.repository(home.resolve("repository"));
        settings = Folders.write(home.resolve("settings.xml"), """
                <settings><mirrors><mirror><id>outer</id><mirrorOf>*</mirrorOf><url>%s</url></mirror></mirrors></settings>
                """.formatted(
                        Checkout.localRepository().toUri()));
    }

    @Test
    void buildsTwoModulesThatRun() throws IOException, InterruptedException {
        Path shop = Shop.copy(folder, true);

        assertThat(maven(shop, "package")).doesNotContain("[COAX");

        Shop.assertRunsAsModules(
                shop.resolve("ontology/target/ontology-1.jar"), shop.resolve("billing/target/billing-1.jar"));
    }

    @Test
    void anEditRegeneratesWhatDependsOnIt() throws IOException, InterruptedException {
        EditedProject project = new EditedProject(folder, "target/generated-sources/annotations", Edit.all());
        EditedProject.Rebuild all = () -> maven(project.folder, "compile");
        all.run();

        project.assertFollows(edit -> edit.changes("billing"), all);
        project.assertFollows(edit -> !edit.changes("billing") && edit.name().matches("upstream.+"), all);
        // The module that changed was built by an earlier command.
        project.assertFollows(edit -> edit.name().equals("upstream"), () -> {
            maven(project.folder, "compile", "-pl", "ontology");
            return all.run();
        });
    }

    private static String maven(Path project, String... goals) throws IOException, InterruptedException {
        List<Object> arguments = new ArrayList<>(List.of("-B", "-ntp", "-f", project, "-s", settings, "-gs", settings));
        Collections.addAll(arguments, "-Dmaven.repo.local=" + repository, "-Dcoax.version=" + Checkout.version());
        Collections.addAll(arguments, goals);
        return Ran.command(Checkout.maven(), arguments).succeeded();
    }
}
