package dev.coax.cli.generate.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.cli.generate.Compiled;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape;
import dev.coax.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class JavaWriterTest {
    private static final JsonMapper MAPPER = new JsonMapper();
    private static final String HOSTILE = "*/ \\u002a/ @deprecated <b> {@link x} $T \ud800";

    private static Path folder;
    private static Compiled compiled;

    @BeforeAll
    static void compile(@TempDir Path temporary) throws IOException {
        folder = temporary;
        var kind = Property.of("kind", "kind", Shape.Scalar.STRING).optional(true);
        var wide = IntStream.range(0, 130)
                .mapToObj(i -> Property.of("c" + i, "C " + i, Shape.Scalar.LONG))
                .toList();
        var order = List.of(
                Property.of("id", "id", Shape.Scalar.LONG).id(true),
                three("paidBy", "paid_by", new Shape.Ref("Pay")).documented(HOSTILE),
                three("lineCount", "line_count", Shape.Scalar.INT),
                three("notes", "notes", new Shape.ListOf(Shape.Scalar.STRING, true)),
                three("state", "state", Shape.Scalar.STRING),
                three("card", "card", new Shape.Ref("Card")).linked(Property.Link.suggested("Card")),
                three("extra", "extra", Shape.Scalar.ANY));
        var variants = List.of(
                new Message.Variant("Card", List.of("card", "debit")), new Message.Variant("Cash", List.of("\"\\")));
        var model = new Model(
                List.of(
                        new Message.Json("Order", HOSTILE + "\n\nMore.\u200d", order),
                        new Message.Family("Pay", "", "kind", variants),
                        new Message.Json("Card", "", List.of(kind)),
                        new Message.Json("Cash", "", List.of(kind)),
                        new Message.Row("Wide", "", wide, "wide \"one\"")),
                List.of());
        for (var file : JavaWriter.write(model, "shop", Additions.NONE)) {
            Files.createDirectories(file.under(folder).getParent());
            Files.writeString(file.under(folder), file.text());
        }
        Files.writeString(folder.resolve("shop/Convert.java"), """
                package shop;

                @dev.coax.Integration
                interface Convert {
                    record Plain(String kind) {}

                    Plain plain(Card card);

                    Card card(Plain plain);
                }
                """);
        compiled = Compiled.of(folder);
    }

    private static Property three(String name, String key, Shape shape) {
        return Property.of(name, key, shape).nullable(true).optional(true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id':1}",
                "{'id':1,'paid_by':null,'line_count':null,'notes':null,'state':null,'card':null,'extra':null}",
                "{'id':1,'paid_by':{'last':4,'kind':'debit'},'line_count':2,'notes':['a',null],'extra':[{}]}",
                "{'id':1,'paid_by':{'kind':'\\'\\\\'},'card':{},'state':'paid_up'}",
                "{'id':1,'new':null,'':1,'paidBy':2}"
            })
    void writesBackWhatItRead(String sample) {
        var json = sample.replace('\'', '"');
        var type = compiled.type("shop.Order");
        assertThat(MAPPER.readTree(again(type, json))).isEqualTo(MAPPER.readTree(json));
        assertThat(MAPPER.readTree(MAPPER.writeValueAsString(MAPPER.readValue(json, type))))
                .isEqualTo(MAPPER.readTree(json));
    }

    @Test
    void keepsCoaxsChecksInsideAnOptional() {
        assertThatThrownBy(() -> again(compiled.type("shop.Order"), "{\"id\":1,\"line_count\":1.5}"))
                .hasMessageContaining("line_count: 1.5 does not fit an int");
    }

    @Test
    void refusesAnUnknownVariant() {
        assertThatThrownBy(() -> again(compiled.type("shop.Pay"), "{\"kind\":\"cheque\"}"))
                .hasMessageContaining("cheque");
    }

    @Test
    void writesAClassWhereARecordWouldBeTooWide() {
        assertThat(compiled.type("shop.Wide").getFields()).hasSize(130);
        assertThat(compiled.type("shop.WideBinding")).isNotNull();
    }

    @Test
    void keepsTextInItsComment() throws IOException {
        assertThat(Files.readString(folder.resolve("shop/Order.java")))
                .contains(
                        " * *&#47; &#92;u002a/ &#64;deprecated &lt;b&gt; {&#64;link x} $T \uFFFD\n *\n * <p>More.\u200d")
                .contains("// Perhaps a link to Card");
    }

    private static <T> byte[] again(Class<T> type, String json) {
        var format = Json.document(type);
        return format.write(format.read(json.getBytes(UTF_8)));
    }
}
