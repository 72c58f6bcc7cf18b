package dev.coax.servers;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A system's records as text, read without Coax. */
interface Rows {
    /** Each record's values that are not null, by their names in lower case and with no underscores. */
    List<Map<String, String>> of(String table);

    /** Spells names and numbers one way, whichever system they come from. */
    static Map<String, String> row(Map<String, ?> values) {
        Map<String, String> row = new HashMap<>();
        values.forEach((name, value) -> {
            if (value != null) {
                row.put(
                        name.replace("_", "").toLowerCase(Locale.ROOT),
                        value instanceof Number
                                ? new BigDecimal(value.toString())
                                        .stripTrailingZeros()
                                        .toPlainString()
                                : value.toString());
            }
        });
        return row;
    }
}
