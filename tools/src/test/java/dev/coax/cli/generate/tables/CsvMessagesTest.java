package dev.coax.cli.generate.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.cli.Run;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Request;
import dev.coax.cli.generate.model.Shape.Scalar;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class CsvMessagesTest {
    @TempDir
    Path folder;

    private final List<String> inputs = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            1 & -2 & 0 -> INT
            3.0 & 4.0 -> INT
            1 & 3000000000 -> LONG
            1.50 & 2 & 1.5e-7 -> DECIMAL
            1,5 & 1.234,5 -> DECIMAL
            1,5 & 1,234 -> DECIMAL -> .decimalMark(',')
            1,234,567 & 1,234 -> INT -> .decimalMark('.')
            7 & 007 -> STRING
            +4930123456 & 1 -> STRING
            1 & 1E3 -> STRING
            1 & 4111111111111111 -> STRING
            555 123 456 & 555 123 457 -> STRING
            192.168.100.200 & 192.168.100.201 -> STRING
            1930- & 1940 -> STRING
            12% & 5% -> STRING
            yes & No -> BOOLEAN
            F & F -> STRING
            0 & 1 -> INT
            20200131 & 20200229 -> INT
            2020-01-31 & 25 Dec 2020 -> DATE
            03/04/2020 & 12/25/2020 -> DATE -> .dateOrder(DateOrder.MONTH_FIRST)
            25/12/2020 & 12/25/2020 -> STRING
            2020-01-31 & 2020-02-30 -> STRING
            2020-01-31 10:15 & 2020-02-01T09:00:00 -> LOCAL_DATE_TIME
            2020-01-31T10:15:00Z & 2020-01-31 10:15:00 UTC -> INSTANT
            2020-01-31T10:15:00Z & 2020-01-31T10:15:00+05:30 -> OFFSET_DATE_TIME
            19:30 & 9:05 PM -> TIME
            3:45 & 4:10 -> STRING
            123e4567-e89b-12d3-a456-426614174000 -> UUID
            123E4567-E89B-12D3-A456-426614174000 -> STRING
            """)
    void choosesATypeThatLosesNothing(String cells, Scalar type, ArgumentsAccessor row) throws IOException {
        file("t.csv", "kind;value\nx;" + cells.replace(" & ", "\nx;"));

        Model model = read();

        assertThat(properties(model, 0).getLast().shape()).isEqualTo(type);
        assertThat(model.roots().getFirst().reading())
                .contains("INSTANCE)" + (row.size() > 2 ? row.getString(2) : "") + ".file(");
    }

    @Test
    void keepsAnAmbiguousColumnAsTextUntilItIsSettled() throws IOException {
        file("t.csv", "day;sum\n03/04/2020;1,234\n");

        Model model = read();

        assertThat(properties(model, 0)).extracting(Property::shape).containsExactly(Scalar.STRING, Scalar.STRING);
        assertThat(model.roots().getFirst().reading()).contains("INSTANCE).file(");
        assertThat(notes).hasSize(2);
        assertThat(notes.getFirst()).contains("line 2, sum: \"1,234\" has two readings", "--decimal-mark ','");
        assertThat(notes.getLast()).contains("03/04/2020", "--date-order day-first");
        assertThat(properties(read("--decimal-mark", ".", "--date-order", "day-first"), 0))
                .extracting(Property::shape)
                .containsExactly(Scalar.DATE, Scalar.INT);
    }

    @Test
    void namesTheCellThatKeepsAColumnFromItsType() throws IOException {
        file("t.csv", "born,day\nc.1850,2020-01-31\n1901,2020-02-01\n1902,soon\n");

        assertThat(properties(read(), 0))
                .extracting(Property::doc)
                .satisfiesExactly(
                        born -> assertThat(born).isEqualTo("text, since line 2 is not a number"),
                        day -> assertThat(day).startsWith("text, since line 4 is not"));
        assertThat(notes.getFirst()).contains("line 2, born: \"c.1850\" is not a number");
    }

    @Test
    void readsStandardInput() {
        Run run = Run.piping("id,born,\u001b[2J\n1,1901,1\n2,,x\n", "generate", "--out", folder, "--from", "csv");

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.err()).contains("[2J: \"x\" is not a number").doesNotContain("\u001b");
        assertThat(folder.resolve("messages/InputRow.java")).content().contains("@Nullable Integer born");
        assertThat(Run.piping("a,b\n1,2\n3,4\n5\n", "generate", "--out", folder, "--from", "csv")
                        .err())
                .startsWith("coax: input.csv, line 4");
    }

    @Test
    void takesAWordForNullOnlyWhenTold() throws IOException {
        file("t.csv", "land,area\nPE,1\nNA,N/A\n");

        assertThat(properties(read(), 0).getLast().shape()).isEqualTo(Scalar.STRING);
        assertThat(notes).singleElement().asString().contains("line 3", "--null-text \"N/A\"");
        assertThat(properties(read("--null-text", "N/A"), 0).getLast())
                .isEqualTo(
                        Property.of("area", "area", Scalar.INT).nullable(true).documented("in 1 of 2 rows"));
    }

    @Test
    void findsIdsAndSuggestsLinks() throws IOException {
        file("artists.csv", "id,name,parent_id,\n1,Ann,,\n2,Bob,1,\n");
        file("albums_2023.csv", "artist_id,album_id,year\n1,7,1\n");
        try (var out = new GZIPOutputStream(Files.newOutputStream(file("albums_2024.csv.gz", "")))) {
            out.write("artist_id,album_id,year\n2,8,2\n".getBytes(UTF_8));
        }

        Model model = read();

        assertThat(model.messages()).extracting(Message::name).containsExactly("ArtistRow", "AlbumRow");
        assertThat(properties(model, 0)).map(CsvMessagesTest::role).containsExactly("id", "", "ArtistRow");
        assertThat(properties(model, 1)).map(CsvMessagesTest::role).containsExactly("ArtistRow", "id", "");
    }

    @Test
    void seesOneRepeatAmongManyIds() throws IOException {
        String rows = IntStream.range(0, 10_000).mapToObj(i -> i + ",x\n").collect(Collectors.joining());
        file("a.csv", "id,v\n" + rows);
        file("b.csv", "id,v\n" + rows + "17,x\n");

        Model model = read();

        assertThat(properties(model, 0).getFirst().isId()).isTrue();
        assertThat(properties(model, 1).getFirst().isId()).isFalse();
    }

    @Test
    void namesTheCommandsOwnOptions() throws IOException {
        file("t.csv", "Ann;3\nBob;4\n");

        assertThatThrownBy(this::read).hasMessageContainingAll("t.csv, line 1", "--no-header");
        assertThat(read("--no-header").roots().getFirst().reading()).contains(".noHeader().separator(';')");
    }

    private static String role(Property property) {
        return property.isId()
                ? "id"
                : property.link() == null ? "" : property.link().message();
    }

    private static List<Property> properties(Model model, int index) {
        return ((Message.Row) model.messages().get(index)).properties();
    }

    private Path file(String name, String text) throws IOException {
        inputs.add(folder.resolve(name).toString());
        return Files.writeString(folder.resolve(name), text);
    }

    private Model read(String... options) {
        return CsvMessages.read(
                new Request(inputs, null, false, notes::add),
                CommandLine.populateCommand(new CsvOptions(), options),
                InputStream.nullInputStream());
    }
}
