package dev.coax.http;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the reply for a page says of the rest of the list, in the places where APIs usually say it. */
record Envelope(Reply reply, Node json) {
    private static final List<String> TOTALS = List.of(
            "X-Total-Count",
            "X-Total",
            "X-WP-Total",
            "/total",
            "/totalSize",
            "/total_count",
            "/totalCount",
            "/totalElements",
            "/meta/total",
            "/@odata.count");

    private static final Pattern MORE = Pattern.compile("(?i)has_?(more|next(_?page)?)"
            + "|(@odata\\.)?next(_?(cursor|link|page|(page_?)?token|(page_?|records_?)?url))?");

    private static final int DEEPEST = 3;

    /** The number of records on all pages, or -1. */
    long total(Paging.Rules paging) {
        return (paging.total == null ? TOTALS.stream() : Stream.of(paging.total))
                .filter(at -> paging.trustsTotal && (json.isObject() || !at.startsWith("/")))
                .flatMap(at -> Stream.ofNullable(at.startsWith("/") ? json.text(at) : reply.header(at)))
                .filter(text -> text.matches("\\d{1,18}"))
                .mapToLong(Long::parseLong)
                .findFirst()
                .orElse(-1);
    }

    /** A mistake in the declared paging must not pass for the end. */
    boolean saysMore() {
        return Headers.link(reply.headers(), "next") != null
                || "false".equals(json.get("done").text())
                || saysMore(json, 1);
    }

    private static boolean saysMore(Node object, int depth) {
        return depth <= DEEPEST
                && object.members().entrySet().stream()
                        .anyMatch(member -> MORE.matcher(member.getKey()).matches()
                                ? member.getValue().texts().anyMatch(text -> !text.matches("|0|false"))
                                : saysMore(member.getValue(), depth + 1));
    }
}
