package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Opens pages in headless Chromium. */
final class Browser {
    private Browser() {}

    /** Adds one of the tests' scripts to a page, opens it, and returns the lines that the script leaves in it. */
    static List<String> tour(Path page, String script) throws IOException, InterruptedException {
        Path scripts = Checkout.existing("it-tests/acceptance/src/test/resources/dev/coax/acceptance");
        String tour = Files.readString(scripts.resolve("tour.js")) + Files.readString(scripts.resolve(script));
        Files.writeString(page, Files.readString(page) + "<script>" + tour + "</script>");
        String seen = textOf(page);
        System.out.println(seen);
        return seen.lines().toList();
    }

    private static String textOf(Path page) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(chromium().toString(), "--headless", "--disable-gpu"));
        Collections.addAll(command, "--no-first-run", "--disable-background-networking", "--disable-quic");
        Collections.addAll(command, "--disable-component-update", "--disable-sync", "--window-size=1360,900");
        // Chromium does not start as root with its sandbox on.
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        Collections.addAll(
                command,
                "--user-data-dir=" + page.resolveSibling("profile"),
                "--dump-dom",
                page.toUri().toString());
        Path dom = page.resolveSibling("dom.html");
        Path log = page.resolveSibling("chromium.log");
        Process process = new ProcessBuilder(command)
                .redirectOutput(dom.toFile())
                .redirectError(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("the page finishes")
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        String html = Files.readString(dom);
        assertThat(html).as(Files.readString(log)).contains("<xmp>");
        return html.substring(html.indexOf("<xmp>") + "<xmp>".length(), html.indexOf("</xmp>"));
    }

    private static Path chromium() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(dir -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(dir, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError("This test needs chromium on the PATH"));
    }
}
