package dev.coax.acceptance;

import static dev.coax.acceptance.Folders.javaFiles;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProcessorJarIT {
    // A Turkish locale changes the case of i and I, and Latin-1 cannot hold the arrow. The source itself is ASCII, so
    // javac needs no -encoding, which would hide the default one.
    private static final String PROGRAM = """
            import dev.coax.*;
            import java.time.LocalDate;

            public class Program {
                enum Tier { INITIAL, VIP }

                record Item(String title, LocalDate issued, Tier tier, String note) {}

                @Coerces(to = Item.class)
                @Field(value = "note", constant = "caf\\u00e9 \\u2192 bar")
                record ItemDto(String title, @Field(format = "d MMMM yyyy") String issued, String tier) {}

                public static void main(String[] args) {
                    Item item = Program_ItemDtoCoercions.toItem(new ItemDto("Ink", "1 April 2024", "initial"));
                    System.out.print(item.issued() + " " + item.tier());
                    System.out.print(" " + item.note().equals("caf\\u00e9 \\u2192 bar"));
                }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void holdsOnlyClassesUnderItsOwnPackage() {
        assertThat(Folders.entries(Checkout.processorJar()))
                .contains("META-INF/NOTICE")
                .filteredOn(name -> name.endsWith(".class"))
                .isNotEmpty()
                .allMatch(name -> name.startsWith("dev/coax/processor/"));
    }

    @Test
    void compilesAProgramAloneOnTheProcessorPath() throws IOException, InterruptedException {
        Path out = compile("out", List.of(program()));

        assertThat(Jdk.run("java", "-cp", out + File.pathSeparator + Checkout.runtimePath(), "Program"))
                .isEqualTo("2024-04-01 INITIAL true");
    }

    @Test
    @Tag("slow")
    void writesTheSameBytesInAnyOrderLocaleAndEncoding() throws IOException, InterruptedException {
        List<Path> sources = new ArrayList<>(List.of(program()));
        sources.addAll(Checkout.sampleSources());

        Path first =
                compile("first", sources, "-J-Duser.language=en", "-J-Dfile.encoding=UTF-8", "-J-Duser.timezone=UTC");
        Collections.reverse(sources);
        Path second = compile(
                "second",
                sources,
                "-J-Duser.language=tr",
                "-J-Duser.country=TR",
                "-J-Dfile.encoding=ISO-8859-1",
                "-J-Duser.timezone=Pacific/Auckland");

        List<Path> generated = javaFiles(first).stream().map(first::relativize).toList();
        assertThat(generated)
                .contains(Path.of("Program_ItemDtoCoercions.java"), Path.of("dev/coax/sample/store/StoreImpl.java"));
        assertThat(javaFiles(second).stream().map(second::relativize)).containsExactlyElementsOf(generated);
        for (Path file : generated) {
            assertThat(second.resolve(file)).hasSameBinaryContentAs(first.resolve(file));
        }
    }

    private Path program() throws IOException {
        return Files.writeString(folder.resolve("Program.java"), PROGRAM);
    }

    private Path compile(String name, List<Path> sources, String... options) throws IOException, InterruptedException {
        Path out = Files.createDirectory(folder.resolve(name));
        List<Object> arguments = new ArrayList<>(List.of(options));
        Collections.addAll(arguments, "-Xlint:all,-processing", "-Werror", "-d", out);
        Collections.addAll(
                arguments, "-processorpath", Checkout.processorJar(), "-cp", Checkout.path(Checkout.allJars()));
        arguments.addAll(sources);
        // A warehouse's schema is all that is said.
        assertThat(Jdk.run("javac", arguments).lines().filter(line -> line.matches("(?i).*\\b(note|warning):.*")))
                .allMatch(line -> line.contains("[COAX705]"));
        return out;
    }
}
