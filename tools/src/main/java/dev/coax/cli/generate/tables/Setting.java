package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.java.JavaText;
import dev.coax.csv.Csv;
import dev.coax.csv.DateOrder;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * An option of a CSV format.
 *
 * @param code the call that gives it, as Java
 */
record Setting(String code, UnaryOperator<Csv<?>> change) {
    static Setting decimalMark(char mark) {
        return new Setting("decimalMark(" + literal(mark) + ")", csv -> csv.decimalMark(mark));
    }

    static Setting dateOrder(DateOrder order) {
        return new Setting("dateOrder(DateOrder." + order + ")", csv -> csv.dateOrder(order));
    }

    static Setting separator(char separator) {
        return new Setting("separator(" + literal(separator) + ")", csv -> csv.separator(separator));
    }

    static UnaryOperator<Csv<?>> all(List<Setting> settings) {
        return plain -> {
            Csv<?> csv = plain;
            for (Setting setting : settings) {
                csv = setting.change.apply(csv);
            }
            return csv;
        };
    }

    private static String literal(char c) {
        return JavaText.literal(String.valueOf(c)).replace('"', '\'');
    }
}
