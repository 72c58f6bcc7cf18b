package dev.coax.http;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How an API gives a list in pages. A short page is never taken for the last. It is immutable: each option gives a new
 * one.
 *
 * <p>A parameter goes into its placeholder if the request has one, else into the request's body, else into its query.
 */
public final class Paging {
    enum Kind {
        NONE,
        LINK,
        NEXT_URL,
        CURSOR,
        LAST_ID,
        PAGE,
        OFFSET
    }

    static final class Rules extends Copyable<Rules> {
        final Kind kind;
        final String parameter;
        final String pointer;
        String records = "";
        boolean trustsTotal = true;
        int size;

        @Nullable
        String sizeParameter;

        @Nullable
        String first;

        @Nullable
        String more;

        @Nullable
        String total;

        Rules(Kind kind, String parameter, String pointer) {
            this.kind = kind;
            this.parameter = Objects.requireNonNull(parameter);
            this.pointer = Checks.pointer(pointer);
        }

        boolean counts() {
            return kind == Kind.PAGE || kind == Kind.OFFSET;
        }
    }

    private final Rules rules;

    private Paging(Rules rules) {
        this.rules = rules;
    }

    /** One reply holds all the records. */
    public static Paging none() {
        return new Paging(new Rules(Kind.NONE, "", ""));
    }

    /** Follows {@code rel="next"} in the {@code Link} header. */
    public static Paging link() {
        return new Paging(new Rules(Kind.LINK, "", ""));
    }

    /** Follows the URL at a JSON pointer. */
    public static Paging nextUrl(String pointer) {
        return new Paging(new Rules(Kind.NEXT_URL, "", pointer));
    }

    /** Sends the value at a JSON pointer as a parameter, until there is none. */
    public static Paging cursor(String parameter, String pointer) {
        return new Paging(new Rules(Kind.CURSOR, parameter, pointer));
    }

    /** Sends the id of the last record as a parameter, until a page is empty. */
    public static Paging afterLastId(String parameter) {
        return new Paging(new Rules(Kind.LAST_ID, parameter, ""));
    }

    /** Counts pages in a parameter, from 1, until a page is empty. */
    public static Paging page(String parameter) {
        return new Paging(new Rules(Kind.PAGE, parameter, "")).from("1");
    }

    /**
     * Counts records in a parameter, from 0, until a page is empty. Pages overlap by one record, which shows whether
     * any have moved.
     */
    public static Paging offset(String parameter) {
        return new Paging(new Rules(Kind.OFFSET, parameter, "")).from("0");
    }

    /** Asks for pages of this size. The server may give fewer records. */
    public Paging size(String parameter, int records) {
        return with(it -> {
            it.sizeParameter = Objects.requireNonNull(parameter);
            it.size = Checks.atLeast(1, records, "The size of a page");
        });
    }

    /** The JSON pointer to the records, where the reply is not itself their array. */
    public Paging at(String pointer) {
        return with(it -> it.records = Checks.pointer(pointer));
    }

    /** The JSON pointer to a flag that says whether there is another page. */
    public Paging more(String pointer) {
        return with(it -> it.more = Checks.pointer(pointer));
    }

    /** The parameter's value for the first page. */
    public Paging from(String first) {
        if (rules.parameter.isEmpty() || (rules.counts() && !first.matches("\\d{1,15}"))) {
            throw new IllegalArgumentException("This paging cannot start from \"" + first + '"');
        }
        return with(it -> it.first = first);
    }

    /** The JSON pointer to the number of all the records, or the name of the header that has it. */
    public Paging total(String pointerOrHeader) {
        return with(it -> {
            it.total = Objects.requireNonNull(pointerOrHeader);
            it.trustsTotal = true;
        });
    }

    /** Does not check the records against any total that the API gives. */
    public Paging withoutTotal() {
        return with(it -> {
            it.total = null;
            it.trustsTotal = false;
        });
    }

    Rules rules() {
        return rules;
    }

    private Paging with(Consumer<Rules> change) {
        return new Paging(rules.with(change));
    }
}
