package dev.coax.cli.generate.tables;

import dev.coax.csv.DateOrder;
import java.util.List;

/** A choice between two ways to read a cell, which a format makes once for the whole file. */
enum Convention {
    DECIMAL_MARK,
    DATE_ORDER;

    List<Setting> choices() {
        return this == DECIMAL_MARK
                ? List.of(Setting.decimalMark('.'), Setting.decimalMark(','))
                : List.of(Setting.dateOrder(DateOrder.DAY_FIRST), Setting.dateOrder(DateOrder.MONTH_FIRST));
    }
}
