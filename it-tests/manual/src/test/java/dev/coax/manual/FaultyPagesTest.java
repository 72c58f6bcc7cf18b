package dev.coax.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each check of the manual fails on a page that is wrong, and names its line. */
class FaultyPagesTest {
    @TempDir
    Path root;

    @Test
    void aStatementOrTypeThatDoesNotCompile() throws Exception {
        assertThat(faults("""
                ```java
                record Point(int x) { int twice() { return 2 * y; } }

                new Point(1).z();
                ```
                """))
                .satisfiesExactlyInAnyOrder(
                        fault -> assertThat(fault).startsWith("page.md:2: error: cannot find symbol"),
                        fault -> assertThat(fault).startsWith("page.md:4: error: cannot find symbol"));
    }

    @Test
    void aConversionThatCoaxRefuses() throws Exception {
        assertThat(faults("""
                ```java
                record Point(int x, int y) {}
                @dev.coax.Coerces(to = Point.class) record PointDto(int x) {}
                ```
                """)).singleElement().asString().startsWith("page.md:3: error: [COAX103]");
    }

    @Test
    void resultsThatTheCodeDoesNotGive() throws Exception {
        assertThat(faults("""
                ```java
                1 + 1;   // => 3
                ```
                ```java
                System.out.println("this");
                ```
                ```output
                that
                ```
                ```java
                record Sound(int x) {}
                ```
                ```error
                error: [COAX101] No route
                ```
                ```java generated
                record Invented() {}
                ```
                ```output
                from nowhere
                ```
                ```console
                $ coax infer missing.json
                1 item
                ```
                """))
                .map(fault -> fault.lines().findFirst().orElseThrow())
                .containsExactlyInAnyOrder(
                        "page.md:2: the page shows",
                        "page.md:5: the page shows",
                        "page.md:14: the page shows",
                        "page.md:17: nothing that was generated has",
                        "page.md:20: no Java block gives this",
                        "page.md:23: the page shows");
    }

    @Test
    void linksToNothing() throws IOException {
        assertThat(Links.broken(pages("""
                # The `@Field` page
                [Good](page.md#the-field-page), [good](#the-field-page) and [bad](#field).
                ![Bad](missing.png)
                """))).containsExactly("page.md:2: #field", "page.md:3: missing.png");
    }

    private List<String> faults(String page) throws IOException, InterruptedException {
        return Examples.faults(pages(page), root.resolve("context"), root.resolve("work"));
    }

    private List<Page> pages(String page) throws IOException {
        return List.of(Page.read(Files.writeString(root.resolve("page.md"), page)));
    }
}
