package dev.coax.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    private static final Pattern CODE = Pattern.compile("`[^`]+`");

    @Test
    void everyExampleCompilesAndGivesWhatItsPageShows(@TempDir Path work) throws Exception {
        List<Page> pages = Page.allIn(Page.CHECKOUT);

        assertThat(pages).extracting(Page::name).contains("README", "tutorial");
        assertThat(Examples.faults(pages, Path.of("src/test/resources/context"), work))
                .isEmpty();
    }

    @Test
    void everyLinkLeadsToAFileOrHeading() throws IOException {
        assertThat(Links.broken(Page.allIn(Page.CHECKOUT))).isEmpty();
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        assertThat(Page.CHECKOUT.resolve("README.md"))
                .content()
                .contains(Page.allIn(Page.CHECKOUT).stream()
                        .filter(page -> !page.name().equals("README"))
                        .map(page -> page.fileName() + ")")
                        .toList());
    }

    @Test
    void everyAnnotationHasASectionThatNamesItsElements() throws IOException, ClassNotFoundException {
        List<String> sections = List.of(
                Files.readString(Page.CHECKOUT.resolve("docs/annotations.md")).split("(?m)^#{1,3} "));
        List<String> names = Workspace.filesIn(Page.CHECKOUT.resolve("annotations/src/main/java/dev"), ".java").stream()
                .map(file -> file.getFileName().toString().replace(".java", ""))
                .filter(name -> !name.equals("package-info"))
                .toList();

        assertThat(names).contains("Coerces");
        for (String name : names) {
            Class<?> type = Class.forName("dev.coax." + name);
            Stream<String> elements = Stream.of(type.getDeclaredMethods()).map(Method::getName);
            Stream<String> nested = Stream.of(type.getClasses())
                    .filter(Class::isAnnotation)
                    .map(Class::getSimpleName)
                    .filter(inner -> !inner.equals("Repeated"));
            assertThat(sections.stream()
                            .filter(section -> section.startsWith("`@" + name + "`"))
                            .flatMap(section -> CODE.matcher(section).results())
                            .flatMap(code -> Stream.of(code.group().split("\\W+"))))
                    .contains(name)
                    .containsAll(Stream.concat(elements, nested).toList());
        }
    }
}
