package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.RuntimeNames;
import java.util.Arrays;

/** The runtime's classes, as generated code names them. */
final class Support {
    static final ClassName PROBLEMS = convert("Problems");
    static final ClassName REQUIRED = convert("Required");
    static final ClassName OPTIONALS = convert("Optionals");
    static final ClassName CONTAINERS = convert("Containers");
    static final ClassName CHANGES = convert("Changes");
    static final ClassName MADE = convert("Made");
    static final ClassName NAMES = convert("Names");
    static final ClassName KEYS = convert("Keys");
    static final ClassName LINKING = convert("Linking");
    static final ClassName VISIT = convert("Visits").nestedClass("Visit");
    static final ClassName LINKS = className(RuntimeNames.LINKS);
    static final ClassName IDS = className(RuntimeNames.of("Ids"));
    static final ClassName COERCION_EXCEPTION = className(RuntimeNames.of("CoercionException"));
    static final ClassName WIRING = className(RuntimeNames.of("connect", "Wiring"));

    private Support() {}

    static ClassName className(Name name) {
        String[] nested = name.nested().split("\\.", -1);
        return ClassName.get(name.packageName(), nested[0], Arrays.copyOfRange(nested, 1, nested.length));
    }

    /** The exception that covers all of this sort. */
    static ClassName exception(Member.Checked checked) {
        return ClassName.get(
                "java.lang",
                switch (checked) {
                    case NONE -> "RuntimeException";
                    case EXCEPTION -> "Exception";
                    case THROWABLE -> "Throwable";
                });
    }

    static ClassName scalar(String simpleName) {
        return className(RuntimeNames.of("scalar", simpleName));
    }

    static ClassName row(String simpleName) {
        return className(RuntimeNames.of("row", simpleName));
    }

    static ClassName query(String simpleName) {
        return className(RuntimeNames.of("query", simpleName));
    }

    static ClassName warehouse(String simpleName) {
        return className(RuntimeNames.warehouse("engine", simpleName));
    }

    static ClassName sql(String simpleName) {
        return className(RuntimeNames.warehouse("sql", simpleName));
    }

    static ClassName engine(String simpleName) {
        return className(RuntimeNames.engine(simpleName));
    }

    private static ClassName convert(String simpleName) {
        return className(RuntimeNames.of("convert", simpleName));
    }
}
