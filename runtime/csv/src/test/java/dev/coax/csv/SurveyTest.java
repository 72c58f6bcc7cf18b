package dev.coax.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurveyTest {
    @TempDir
    Path folder;

    @Row
    record Repeats(
            @Row.Column("column 1") int index,
            String price,
            @Row.Column("price (2)") String other,
            @Row.Column("column 4") String last) {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,age\nAnn,3\nBob,4\n",
                "\ufeffname;age\r\nAnn;3\r\n\r\n;\r\nBob;4",
                "sep=:\nname:age\nAnn:3\nBob:4\n",
                "name | age\nAnn | 3\nBob | 4\n",
                "People\nname\tage\nAnn\t3\nBob\t4\n",
                "People,\n,\nname,age\nAnn,3\nBob,4\n",
                "People, north\n\nname,age\nAnn,3\nBob,4\n",
                "Saved,2024-01-31\nname,age\nAnn,3\nBob,4\n",
                "\"Our\" people, all, of, them;\nname;age\nAnn;3\nBob;4\n",
                "name,age\n\nAnn,3\nname,age\nBob,4\n",
            })
    void findsTheTableHoweverItIsSaved(String text) throws IOException {
        CsvSurvey survey = survey(text);

        assertThat(survey.names()).containsExactly("name", "age");
        assertThat(rows(survey)).containsExactly("[Ann, 3]", "[Bob, 4]");
    }

    @Test
    void takesYearsAndWrappedCellsForNames() throws IOException {
        assertThat(survey("\"land\nor sea\",2019,2020\nPeru,1,2\n").names())
                .containsExactly("land\nor sea", "2019", "2020");
    }

    @Test
    void namesBlankAndRepeatedColumnsAsAMessageReadsThem() throws IOException {
        String text = ",price,price,\n0,a,b,c\n";

        assertThat(survey(text).names()).containsExactly("column 1", "price", "price (2)", "column 4");
        Csv<Repeats> csv = Csv.of(SurveyTest_RepeatsBinding.INSTANCE);
        assertThat(Rows.read(csv, text)).containsExactly(new Repeats(0, "a", "b", "c"));
        assertThat(Rows.read(csv, csv.write(new Repeats(1, "x", "y", "z"))))
                .containsExactly(new Repeats(1, "x", "y", "z"));
    }

    @Test
    void doesNotGuess() {
        assertThatThrownBy(() -> survey("Ann,3\nBob,4\n")).hasMessageContainingAll("line 1", "noHeader()");
        assertThatThrownBy(() -> survey("a,b;c\nd,e;f\n")).hasMessageContaining("give separator(...)");
        assertThatThrownBy(() -> survey("\n\n")).hasMessageContaining("no rows");
        assertThatThrownBy(() -> survey(",\n,\n")).hasMessageContaining("no rows");
        assertThatThrownBy(() -> rows(survey("a,b\nx,1,2\ny,3,4\n"))).hasMessageContainingAll("line 2", "3 cells");
    }

    private CsvSurvey survey(String text) throws IOException {
        return CsvSurvey.of(Files.writeString(folder.resolve("t.csv"), text), csv -> csv, true);
    }

    private static List<String> rows(CsvSurvey survey) {
        List<String> rows = new ArrayList<>();
        survey.forEachRow((cells, _) -> rows.add(cells.toString()));
        return rows;
    }
}
