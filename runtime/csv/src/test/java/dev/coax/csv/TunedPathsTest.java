package dev.coax.csv;

import static dev.coax.csv.Rows.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.Row;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** A tuned path gives what the general one does, which takes any cell with a space before it. */
class TunedPathsTest {
    @Row
    record Values(
            @Nullable Long whole,
            @Nullable Double real,
            @Nullable BigDecimal exact,
            @Nullable LocalDate day,
            @Nullable LocalDateTime at) {}

    private static final Csv<Values> VALUES = Csv.of(TunedPathsTest_ValuesBinding.INSTANCE);

    private final Random random = new Random(5);

    @Test
    void numbers() {
        List<Csv<Values>> formats = List.of(VALUES, VALUES, VALUES.decimalMark(','), VALUES.decimalMark('.'));
        int sound = 0;
        for (int round = 0; round < 3000; round++) {
            String mark = pick(".", ",");
            Supplier<String> number = () -> pick("", "", "-") + digits() + pick("", mark, mark, mark, ".") + digits();
            List<List<String>> rows = Stream.generate(
                            () -> List.of(pick("", "-1") + digits(), number.get(), number.get(), "", ""))
                    .limit(3)
                    .toList();
            sound += agree(formats.get(round % 4), rows) ? 1 : 0;
        }
        assertThat(sound).isBetween(300, 2700);
    }

    @Test
    void dates() {
        int sound = 0;
        for (int round = 0; round < 3000; round++) {
            String gap = pick("/", ".", "-");
            String middle = pick("1", "02", "12", "13", "29", "0") + gap + pick("2", "02", "11", "30", "");
            String year = pick("2020", "1900", "0001", "20");
            String day = random.nextInt(3) == 0 ? year + gap + middle : middle + gap + year;
            String at = day + pick(" 9:05", " 21:05:59", " 24:00", " 09:5", " 0:00:00", " 9", "", " 1:00:00:00");
            List<String> first = List.of("", "", "", "2020/12/25", "2020/12/25 10:00");
            List<String> second = round % 2 == 0 ? List.of("", "", "", day, "") : List.of("", "", "", "", at);
            DateOrder order = List.of(DateOrder.values()).get(round % 3);
            sound += agree(VALUES.dateOrder(order), List.of(first, second)) ? 1 : 0;
        }
        assertThat(sound).isBetween(150, 2700);
    }

    /** Checks that both paths agree, and tells whether the rows are sound. */
    private boolean agree(Csv<Values> csv, List<List<String>> rows) {
        String separator = pick(",", ";");
        List<?> tuned = outcome(csv, rows, separator, "");
        assertThat(tuned).as("%s", rows).isEqualTo(outcome(csv, rows, separator, " "));
        return tuned.getFirst() instanceof Values;
    }

    private static List<?> outcome(Csv<Values> csv, List<List<String>> rows, String separator, String space) {
        String text = rows.stream()
                .map(row -> row.stream().map(cell -> '"' + space + cell + '"').collect(Collectors.joining(separator)))
                .collect(Collectors.joining("\n", "whole,real,exact,day,at\n".replace(",", separator), ""));
        try {
            return read(csv, text);
        } catch (CoercionException e) {
            return e.problems().stream().map(TunedPathsTest::withoutSpace).toList();
        }
    }

    private static String withoutSpace(Problem problem) {
        return problem.origin()
                + problem.path()
                + String.valueOf(problem.value()).strip();
    }

    private String digits() {
        int count = random.nextInt(8) == 0 ? random.nextInt(18) : 1 + random.nextInt(3);
        return random.ints(count, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining());
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
