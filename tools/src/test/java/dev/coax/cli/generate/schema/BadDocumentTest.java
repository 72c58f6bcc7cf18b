package dev.coax.cli.generate.schema;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.coax.cli.io.Failure;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadDocumentTest {
    @TempDir
    Path folder;

    private String error(String name, String text) {
        var failure = catchThrowableOfType(Failure.class, () -> new Outline(folder).model("in/" + name, text));
        assertThat(failure).as("the refusal of %s", text).isNotNull();
        return failure.getMessage().replace(folder.resolve("in") + File.separator, "");
    }

    private String errorOfRef(String reference) {
        return error("a.yaml", "properties:\n  x: {$ref: '" + reference + "'}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            a.json => {"a": 1,~"a": 2}                    => a.json, line 2, column 4: The key is given twice: "a"
            a.json => {"a": [1,~                          => a.json, line 2, column 1: The JSON is cut off
            a.json => {} {}                               => a.json, line 1, column 4: The JSON goes on after its end
            a.json => {"a": NaN}                          => a.json, line 1, column 10: The JSON is malformed: JSON has no NaN
            a.json => []                                  => a.json: expected a schema
            a.json => ~                                   => a.json: expected a schema
            a.json => {"properties":~{"x":~{"type": "text"}}} => a.json, line 3, /properties/x/type: does not have a value in
            a.yaml => a: 1~a: 2                           => a.yaml, line 2, column 1: the key "a" is given twice
            a.yaml => a: [1~b: 2                          => a.yaml, line 2, column 2: expected ',' or ']'
            a.yaml => a: 1~---~b: 2                       => a.yaml, line 2, column 1: expected a single document
            a.yaml => a: &a {b: *a}                       => a.yaml, line 1, column 4: an alias is inside its own anchor
            a.yaml => a: *b                               => a.yaml, line 1, column 4: found undefined alias b
            a.yaml => properties: [a]                     => a.yaml, line 1, /properties: array found, object expected
            a.yaml => properties:~  x: string             => a.yaml, line 2, /properties/x: string found
            a.yaml => properties:~  x: {$ref: '#/$defs/X'} => a.yaml, line 2, /properties/x: $ref "#/$defs/X" names nothing
            a.yaml => properties:~  x: {$ref: '#x'}       => a.yaml, line 2, /properties/x: $ref "#x" names nothing
            a.yaml => properties:~  x: {$ref: b.json}     => a.yaml, line 2, /properties/x: $ref "b.json" names no file
            a.yaml => allOf: [$ref: '#']                  => a.yaml, line 1: $ref leads back to this schema
            a.yaml => type: string                        => a.yaml: no schema here is an object with properties
            a.yaml => openapi: 4.0.0                      => a.yaml: version "4.0.0" is neither
            a.yaml => $id: {a: 1}~$schema: [1]~type: 1    => a.yaml: Unknown dialect: [1]
            a.yaml => {openapi: 3.0.0, paths: {x-a: 1, /b: 1}} => a.yaml, line 1, /paths/~1b: expected an object
            """)
    void anErrorNamesItsPlace(String name, String text, String start) {
        assertThat(error(name, text.replace('~', '\n'))).startsWith(start);
    }

    @Test
    void anErrorNamesTheFileThatHasItAndHoldsNoControls() {
        new Outline(folder).file("in/b.json", "{\n\"items\": 1}");
        new Outline(folder).file("in/c.json", "{\n]");

        assertThat(errorOfRef("b.json")).startsWith("b.json, line 2, /items: integer found");
        assertThat(error("a.yaml", "$ref: \"#/\\e[2J\"")).contains("[2J").doesNotContain("\u001b");
        assertThat(errorOfRef("c.json")).startsWith("c.json, line 2, column 1: ");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void nothingRemoteIsFetched() throws IOException {
        try (var server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0))
                    .configureBlocking(false);
            var host = "//127.0.0.1:" + server.socket().getLocalPort() + "/";

            for (var start : new String[] {"http:" + host, "file:" + host, "jar:http:" + host, "classpath:"}) {
                assertThat(errorOfRef(start + "b.json")).contains("$ref \"" + start + "b.json\" is remote");
            }
            assertThat(error("a.yaml", "{$schema: 'http:%1$smeta', $id: 'http:%1$sa', $ref: b}".formatted(host)))
                    .contains("$ref \"b\" is remote (http:" + host + "b)");
            assertThat(server.accept()).isNull();
        }
    }

    @Test
    void noFileOutsideTheFolderIsRead() throws IOException {
        var outside = new Outline(folder).file("in-not/b.json", "{\"type\": \"string\"}");
        Files.createSymbolicLink(Files.createDirectory(folder.resolve("in")).resolve("link.json"), outside);

        for (var reference : new String[] {
            "../in-not/b.json",
            "../missing.json",
            "%2e%2e/in-not/b.json",
            "link.json",
            outside.toUri().toString()
        }) {
            assertThat(errorOfRef(reference)).contains(reference + "\" leads outside the document's folder");
        }
    }

    @Test
    void aliasesAndNestingAreBounded() {
        var doubling = IntStream.range(1, 60)
                .mapToObj(i -> "a%d: &a%1$d [*a%d, *a%2$d]\n".formatted(i, i - 1))
                .collect(joining("", "a0: &a0 x\n", ""));

        assertThat(error("a.yaml", doubling)).endsWith("aliases expand to more than a million values");
        assertThat(error("a.yaml", "a: " + "[".repeat(600) + "]".repeat(600))).endsWith("nests more than 500 deep");
        assertThat(error("a.json", "{\"a\":".repeat(600))).endsWith("nest more than 500 deep");
    }
}
