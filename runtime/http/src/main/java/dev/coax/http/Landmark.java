package dev.coax.http;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first record of a list's last page, noted before a walk. A deletion anywhere before it moves it off that page, so
 * it does the work of a total where numbered pages have none.
 */
final class Landmark {
    private static final long FARTHEST = 1L << 32;

    private final Pages pages;
    private final Request request;
    private final String record;

    private Landmark(Pages pages, Request request, Node record) {
        this.pages = pages;
        this.request = request;
        this.record = pages.identity(record);
    }

    /** One for the list of these pages, unless it has no second page. */
    static @Nullable Landmark of(Pages pages) {
        Request last = pages.lastLink();
        if (last != null) {
            return at(pages, last);
        }
        Landmark found = null;
        long filled = 1;
        long beyond = FARTHEST;
        // Doubles until a page is empty, and then halves the gap.
        while (filled + 1 < beyond) {
            long number = beyond == FARTHEST ? 2 * filled : (filled + beyond) / 2;
            Landmark probe = number == FARTHEST ? null : at(pages, pages.numbered(number));
            if (number == FARTHEST || (probe != null && found != null && probe.record.equals(found.record))) {
                // The server gives a page for any number, which the walk will report.
                return found;
            }
            if (probe == null) {
                beyond = number;
            } else {
                filled = number;
                found = probe;
            }
        }
        return found;
    }

    boolean hasMoved() {
        return pages.peek(request).stream().map(pages::identity).noneMatch(record::equals);
    }

    private static @Nullable Landmark at(Pages pages, Request request) {
        List<Node> records = pages.peek(request);
        return records.isEmpty() ? null : new Landmark(pages, request, records.getFirst());
    }
}
