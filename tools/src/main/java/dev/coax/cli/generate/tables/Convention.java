package dev.coax.cli.generate.tables;

import dev.coax.csv.DateOrder;
import dev.coax.runtime.row.ColumnType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A choice between two ways to read a cell, which a format makes once for the whole file. */
enum Convention {
    DECIMAL_MARK,
    DATE_ORDER;

    /** The one that bears on this type, if any. */
    static @Nullable Convention of(ColumnType type) {
        return switch (type) {
            case DECIMAL -> DECIMAL_MARK;
            case DATE, DATE_TIME, OFFSET_DATE_TIME -> DATE_ORDER;
            default -> null;
        };
    }

    List<Setting> choices() {
        return this == DECIMAL_MARK
                ? List.of(Setting.decimalMark('.'), Setting.decimalMark(','))
                : List.of(Setting.dateOrder(DateOrder.DAY_FIRST), Setting.dateOrder(DateOrder.MONTH_FIRST));
    }
}
