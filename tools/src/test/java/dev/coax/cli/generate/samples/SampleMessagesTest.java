package dev.coax.cli.generate.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.cli.Run;
import dev.coax.cli.generate.Compiled;
import dev.coax.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleMessagesTest {
    @TempDir
    Path out;

    @Test
    void marksOnlyWhatTheCountsShow() throws IOException {
        generate(
                "{'id':1,'always':1,'gap':'x','nul':null,'both':null,'void':null,'mixed':1,'none':{},'few':[]}",
                "{'id':2,'always':2,'nul':true,'both':1.50,'void':null,'mixed':'1','none':{},'few':[]}",
                "{'id':3,'always':3,'nul':true,'void':null,'mixed':2,'none':{},'few':[]}");
        assertThat(source("Root"))
                .contains(
                        "  @Identifier Long id,",
                        "  int always,",
                        "  @JsonInclude(NON_NULL) @Nullable String gap,",
                        "  @Nullable Boolean nul,",
                        " @Nullable Optional<BigDecimal> both,",
                        "  JsonNode mixed,",
                        "  Map<String, JsonNode> none,",
                        "  List<JsonNode> few,",
                        "Seen 3 times",
                        "@param both present in 2 of 3; null in 1 of 3",
                        "@param mixed 2 numbers, 1 string",
                        "@param voidValue always null");
    }

    @Test
    void usesAFormatOnlyWhereItPrintsTheSame() throws IOException {
        generate("{'a':'2024-01-31T10:15:30Z','b':'2024-01-31T10:15:30.000Z','c':'2024-01-31','d':'https://a.b/c',"
                + "'e':'2024-01-31T10:15:30+01:00','f':'2024-01-31T00:00:00','g':'2024-01-31T00:00:00.100'}");
        assertThat(source("Root"))
                .contains("Instant a,", "String b,", "LocalDate c,", "URI d,")
                .contains("OffsetDateTime e,", "LocalDateTime f,", "String g,");
    }

    @Test
    void sharesRepeatedShapesAndNamesThem() throws IOException {
        var address = "{'street':'s','city':'c','zip':'z'}";
        generate("{'billing_address':" + address + ",'shipping_address':" + address
                + ",'categories':[{'id':1,'children':[{'id':2,'children':[{'id':3,'children':[]}]}]}]"
                + ",'seller':{'details':{'vat':1}},'buyer':{'details':{'age':true}},'error':{'code':1}}");
        assertThat(types())
                .containsExactly(
                        "Address", "Buyer", "Category", "Details", "Root", "RootError", "Seller", "SellerDetails");
        assertThat(source("Category")).contains("List<Category> children");
        assertThat(source("Address")).contains("Seen 2 times, at billing_address, shipping_address.");
    }

    @Test
    void keepsApartShapesWhoseValuesDiffer() throws IOException {
        generate("{'a':{'x':1,'y':1,'z':1},'b':{'x':1,'y':1,'z':'1'}}");
        assertThat(types()).containsExactly("A", "B", "Root");
    }

    @Test
    void findsAFamilyThatHoldsItself() throws IOException {
        var one = "{'op':'literal','value':1}";
        var sum = "{'op':'sum','left':" + one + ",'right':" + one + "}";
        generate(one, sum, "{'op':'sum','left':" + sum + ",'right':" + sum + "}");
        assertThat(types()).containsExactly("Literal", "Root", "Sum");
        assertThat(source("Root")).contains("sealed interface Root", "permits Literal, Sum", "String op();");
        assertThat(source("Sum")).contains("  Root left,", "  Root right,");
    }

    @Test
    void findsAFamilyWhoseVariantsDifferFurtherIn() throws IOException {
        generate("{'type':'paid','data':{'amount':1}}", "{'type':'sent','data':{'carrier':'x'}}");
        assertThat(types()).containsExactly("Paid", "PaidData", "Root", "Sent", "SentData");
    }

    @Test
    void findsATagOfAnyNameGivenEnoughSamples() throws IOException {
        generate(repeated("{'species':'cat','lives':9}", "{'species':'dog','tricks':2}"));
        assertThat(types()).containsExactly("Cat", "Dog", "Root");
    }

    @Test
    void writesNoValueButATag() throws IOException {
        generate(repeated("{'login':'alice','type':'x','lives':987}", "{'login':'bob','type':'x','tricks':2}"));
        assertThat(types()).containsExactly("Root");
        assertThat(source("Root")).doesNotContain("alice", "bob", "987");
    }

    @Test
    void findsIdsAndSuggestsLinks() throws IOException {
        generate("{'Albums':[{'AlbumId':1,'ArtistId':1,'Seller':'shop_0001'}],'Artists':[{'ArtistId':1}],"
                + "'Shops':[{'id':'shop_0001'}]}");
        assertThat(source("Album"))
                .contains("@Identifier Long albumId")
                .containsPattern("// Perhaps a link to Artist.*\n +long artistId")
                .containsPattern("// Perhaps a link to Shop.*\n +String seller");
    }

    @Test
    void takesNoIdThatRepeatsAmongTheItems() throws IOException {
        generate("{'id':1,'n':1}", "{'id':2,'n':2}", "{'id':3,'n':3}", "{'id':3,'n':4}");
        assertThat(source("Root")).doesNotContain("Identifier");
    }

    @Test
    void takesNoIdThatRepeatsAcrossVariants() throws IOException {
        generate("{'id':1,'type':'paid','sum':1}", "{'id':1,'type':'sent','by':'x'}");
        assertThat(source("Root") + source("Paid") + source("Sent")).doesNotContain("Identifier");
    }

    @Test
    void tellsAnEmbeddedObjectFromANumberedLine() throws IOException {
        var buyer = "'buyer':{'id':7,'name':'A'}";
        generate(
                "{" + buyer + ",'lines':[{'id':1,'item':'a'},{'id':2,'item':'b'}]}",
                "{" + buyer + ",'lines':[{'id':1,'item':'c'}]}");
        assertThat(source("Buyer")).contains("@Identifier Long id");
        assertThat(source("Line")).doesNotContain("Identifier");
    }

    @Test
    void takesACodeForAnIdOnlyOnEvidence() throws IOException {
        generate("{'code':403}", "{'code':404}", "{'code':500}");
        assertThat(source("Root")).doesNotContain("Identifier");
        generate(IntStream.range(0, 20).mapToObj(i -> "{'code':" + i + "}").toArray(String[]::new));
        assertThat(source("Root")).contains("@Identifier Long code");
    }

    @Test
    void aRepositoryFindsAFamilyByItsIds() throws IOException {
        var samples = new String[] {
            "{'id':'https://a.b/1','type':'paid','sum':1}", "{'id':'https://a.b/2','type':'sent','by':'x','any':null}"
        };
        generate(samples);
        var file = Files.writeString(
                out.resolve("all.jsonl"), String.join("\n", samples).replace('\'', '"'));
        var compiled = Compiled.of(out);
        var root = compiled.type("messages.Root");
        assertThat(Json.lines(root).file(file).pullId(List.of("https://a.b/2")))
                .singleElement()
                .isInstanceOf(compiled.type("messages.Sent"));

        var format = Json.document(root);
        var later = RoundTrip.EXACT.readTree("{\"type\":\"sent\",\"by\":null,\"new\":null}");
        assertThat(RoundTrip.again(format, later)).isEqualTo(later);
    }

    @Test
    void inventsNoFamilyWhereOneValueBringsMoreKeys() throws IOException {
        generate(repeated("{'level':'info'}", "{'level':'error','errno':1,'stack':'x'}"));
        generate("{'type':'shoe','size':1}", "{'type':'hat'}", "{'type':'bag'}", "{'type':'coat'}");
        assertThat(types()).containsExactly("Root");
    }

    @Test
    void takesNoCommandLineForATag() throws IOException {
        generate("{'command':'mysql -p hunter2','rows':1}", "{'command':'ls','files':2}");
        assertThat(types()).containsExactly("Root");
    }

    @Test
    void findsAFamilyWhoseArraysDiffer() throws IOException {
        generate("{'type':'Point','coordinates':[1,2]}", "{'type':'Ring','coordinates':[[1,2]]}");
        assertThat(source("Ring")).contains("List<List<Integer>> coordinates");
    }

    @Test
    void sharesTwoKeysUnlessTheyAreCommonplace() throws IOException {
        generate("{'a':{'home':{'lat':1,'lng':2},'cat':{'name':'x','url':'y'}},"
                + "'b':{'work':{'lat':1,'lng':2},'dog':{'name':'x','url':'y'}}}");
        assertThat(types()).containsExactly("A", "B", "Cat", "Dog", "LatLng", "Root");
    }

    @Test
    void takesALongChainForOneType() throws IOException {
        generate("{'next':".repeat(499) + "1" + "}".repeat(499));
        assertThat(types()).containsExactly("Root");
    }

    @Test
    void keepsEveryKeyOfAVeryWideObject() throws IOException {
        var wide = IntStream.range(0, 130)
                .mapToObj(i -> "'" + (char) ('a' + i / 26) + "_" + (char) ('a' + i % 26) + "':3000000000")
                .collect(Collectors.joining(",", "{", ""));
        var samples = List.of(wide + "}", wide + ",'note':null}", wide + ",'note':'x'}");
        generate(samples.toArray(String[]::new));
        assertThat(source("Root")).contains("public final class Root");
        var later = Stream.concat(samples.stream(), Stream.of(wide + ",'unseen':[1.10]}"));
        RoundTrip.check(
                Compiled.of(out).type("messages.Root"),
                later.map(it -> RoundTrip.EXACT.readTree(it.replace('\'', '"'))).toList());
    }

    private static String[] repeated(String a, String b) {
        return new String[] {a, b, a, b, a, b, a, b};
    }

    private void generate(String... lines) {
        var input = String.join("\n", lines).replace('\'', '"');
        var run = Run.piping(input, "generate", "--force", "--name", "Root", "--out", out);
        assertThat(run.exit()).as(run.err()).isZero();
    }

    private String source(String type) throws IOException {
        return Files.readString(out.resolve("messages/" + type + ".java"));
    }

    private List<String> types() throws IOException {
        try (var files = Files.list(out.resolve("messages"))) {
            return files.map(it -> it.getFileName().toString().replace(".java", ""))
                    .sorted()
                    .toList();
        }
    }
}
