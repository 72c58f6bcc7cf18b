package dev.coax.infer.view;

import static dev.coax.infer.view.Samples.BY_KIND;
import static dev.coax.infer.view.Samples.BY_LABEL;
import static dev.coax.infer.view.Samples.BY_LENGTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.infer.Inference;
import dev.coax.infer.Maps;
import dev.coax.infer.Summary;
import java.util.List;
import org.junit.jupiter.api.Test;

class ViewTest {
    @Test
    void theTreeShowsNullAndAbsentApart() {
        assertThat(tree(
                        BY_KIND,
                        "{'n': 1, 'text': ['2024-01-31', '', 'x'], 'ok': true}",
                        "{'n': 3000000000, 'text': [], 'ok': false}",
                        "{'n': 0.50, 'text': null, 'ok': false}",
                        "{'n': 'many', 'ok': false}"))
                .isEqualTo("""
                        4 items, by kind

                                         count   share  type
                        (item)               4    100%  object
                        ├─ n                 4    100%  number 75% (3): 0.5 to 3000000000; 1 int, 1 long, 1 decimal | string 25% (1)
                        ├─ ok                4    100%  boolean: 25% true
                        └─ text              3     75%  array 50% (2): length 0 to 3 | null 25% (1) | absent 25% (1)
                           └─ (element)      3    100%  string: 1 date, 1 empty, 1 other
                        """);
    }

    @Test
    void shapesComeByFrequencyWithWhatTellsThemApart() {
        assertThat(tree(BY_LABEL, "{'a': 1, 'r': 1}", "{'b': 1, 'r': 1}", "{'b': 1, 'r': 1}"))
                .containsSubsequence(
                        "object: 2 shapes", "66.7%  object with b; without a", "33.3%  object with a; without b");
        assertThat(tree(BY_LENGTH, "[1]", "[1, 2]")).contains("length 2", "labelled \"2\"");
    }

    @Test
    void aMapHasOneRowForItsValues() {
        View view =
                View.of(Samples.of(BY_KIND, "{'x': 1, 'y': 2}"), Maps.detected().map(""));

        assertThat(Samples.text(view::writeTree)).containsSubsequence("map", "(any key)", "int: 1 to 2");
    }

    @Test
    void onlyAllIsAHundredPercentAndOnlyNoneIsZero() {
        assertThat(tree(BY_KIND, "{}", Samples.lines(9999, _ -> "{'a': 1}")))
                .contains("9,999  >99.9%", "absent <0.1% (1)");
    }

    @Test
    void keysCannotControlATerminalOrEndAScript() {
        View view = View.of(Samples.of(BY_LABEL, "{'\\u001b[2J\\u009b\\u202e\\n</script><!--': 1}", "{'': 1}"));

        assertThat(Samples.text(view::writeTree)).contains("\"\\u001b[2J\\u009b\\u202e\\u000a</script><!--\"");
        assertThat(forms(view)).allSatisfy(text -> assertThat(text).doesNotContain("\033", "\u009b", "\u202e"));
        assertThat(Samples.text(out -> view.writePage(out, "<b>"))).doesNotContain("<!--", "<b>");
    }

    @Test
    void everyFormSaysWhatWasSkippedAndCoarsened() {
        Summary summary = Samples.of(
                BY_KIND.limit(50).skippingMalformed(_ -> {}),
                Samples.lines(500, i -> "{'seen': {'k" + i + "': 1}}"),
                "{oops");

        assertThat(View.notes(summary)).hasSize(2).first().isEqualTo("Skipped 1 malformed line.");
        assertThat(View.notes(summary).getLast()).contains("/seen");
        assertThat(forms(View.of(summary))).allSatisfy(text -> assertThat(text).contains(View.notes(summary)));
    }

    private static List<String> forms(View view) {
        return List.of(
                Samples.text(view::writeTree),
                Samples.text(view::writeSchema),
                Samples.text(out -> view.writePage(out, "title")));
    }

    private static String tree(Inference inference, String... lines) {
        return Samples.text(View.of(Samples.of(inference, lines))::writeTree);
    }
}
