package dev.coax.infer;

import java.util.Locale;

/** JSON's six kinds of value. */
public enum Kind {
    NULL,
    BOOLEAN,
    NUMBER,
    STRING,
    ARRAY,
    OBJECT;

    /** The kind of the values of an addend. */
    public static Kind of(Addend addend) {
        return switch (addend) {
            case Addend.Null _ -> NULL;
            case Addend.Bool _ -> BOOLEAN;
            case Addend.Num _ -> NUMBER;
            case Addend.Str _ -> STRING;
            case Addend.Array _ -> ARRAY;
            case Addend.Rec _, Addend.Dictionary _ -> OBJECT;
        };
    }

    /** Its name in lower case. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
