package dev.coax.infer;

/**
 * Names a place in a type. It is a JSON pointer from the item, with {@code *} for any element of an array or value of a
 * map. A key that is itself a star is written {@code ~2}.
 */
public final class TypePath {
    /** The item itself. */
    public static final String ITEM = "";

    private TypePath() {}

    /** The place of a field of the records at a path. */
    public static String field(String path, String key) {
        return path + "/" + (key.equals("*") ? "~2" : key.replace("~", "~0").replace("/", "~1"));
    }

    /** The place of the elements of the arrays, or the values of the maps, at a path. */
    public static String each(String path) {
        return path + "/*";
    }
}
