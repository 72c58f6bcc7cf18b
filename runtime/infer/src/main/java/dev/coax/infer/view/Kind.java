package dev.coax.infer.view;

import dev.coax.infer.Addend;
import java.util.Locale;

/** JSON's six kinds of value. */
enum Kind {
    NULL,
    BOOLEAN,
    NUMBER,
    STRING,
    ARRAY,
    OBJECT;

    static Kind of(Addend addend) {
        return switch (addend) {
            case Addend.Null _ -> NULL;
            case Addend.Bool _ -> BOOLEAN;
            case Addend.Num _ -> NUMBER;
            case Addend.Str _ -> STRING;
            case Addend.Array _ -> ARRAY;
            case Addend.Rec _, Addend.Dictionary _ -> OBJECT;
        };
    }

    /** Its name in JSON Schema, and in every other view. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
