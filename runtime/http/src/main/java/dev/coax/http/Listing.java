package dev.coax.http;

import dev.coax.http.Pages.Page;
import dev.coax.runtime.connect.SeenIds;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Gives each record of a list once, though the list may change while it is read. When a record leaves an earlier page,
 * another moves up onto that page and is never seen; so a walk that shows signs of that is made again.
 */
final class Listing {
    private static final int MOST_WALKS = 3;
    private static final int SMALLEST_USUAL_PAGE = 10;

    /** A record, and where it was found. */
    record Found(Node json, @Nullable String id, String place) {}

    private final Client client;
    private final Pages.Query query;
    private final Function<Node, @Nullable String> idOf;
    private final SeenIds given = new SeenIds();
    private int walks = 1;
    private Walk walk;
    private boolean lacksIds;
    private boolean hasEnded;
    private boolean isDueToStartAgain;
    private @Nullable Pages surveyed;
    private @Nullable Landmark landmark;
    private @Nullable Instant began;

    Listing(Client client, Pages.Query query, Function<Node, @Nullable String> idOf) {
        this.client = client;
        this.query = query;
        this.idOf = idOf;
        walk = new Walk(true);
    }

    /** The records. A page is asked for only when the one before it is used up. */
    Stream<Found> stream() {
        Spliterator<List<Found>> pages = new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super List<Found>> action) {
                List<Found> page = nextPage();
                if (page != null) {
                    action.accept(page);
                }
                return page != null;
            }
        };
        return StreamSupport.stream(pages, false).flatMap(List::stream);
    }

    /** When the reading began by the server's clock, if that is known and the reading has come to its end. */
    @Nullable
    Instant completeAsOf() {
        return hasEnded ? began : null;
    }

    private @Nullable List<Found> nextPage() {
        if (isDueToStartAgain) {
            isDueToStartAgain = false;
            landmark = surveyed == null ? null : Landmark.of(surveyed);
            walk = new Walk(false);
        }
        Page page = hasEnded ? null : walk.pages.next();
        if (page != null) {
            if (walk.isFirst && page.number() == 1) {
                began = page.asked();
            }
            if (surveyed == null && needsLandmark(page)) {
                surveyed = walk.pages;
                isDueToStartAgain = true;
                // Records without ids would come twice.
                return hasIds(page) ? walk.take(page) : List.of();
            }
            return walk.take(page);
        }
        String doubt = hasEnded ? null : walk.doubt();
        if (doubt == null) {
            hasEnded = true;
            return null;
        }
        if (walks == MOST_WALKS || lacksIds) {
            throw missed(doubt);
        }
        walks++;
        isDueToStartAgain = true;
        return List.of();
    }

    /** A list that is plainly shorter than a page is spared the calls. */
    private boolean needsLandmark(Page page) {
        int size = query.paging().size;
        int full = page.number() > 1 ? 1 : size > 0 ? Math.min(size, SMALLEST_USUAL_PAGE) : SMALLEST_USUAL_PAGE;
        boolean canStartAgain = page.number() == 1 || !lacksIds;
        return page.total() < 0
                && walk.firstTotal < 0
                && page.records().size() >= full
                && canStartAgain
                && walk.pages.canSkipAhead();
    }

    private boolean hasIds(Page page) {
        return page.records().stream().allMatch(record -> idOf.apply(record) != null);
    }

    private ApiException missed(String doubt) {
        return new ApiException(query.endpoint() + ": records may have been missed: " + doubt);
    }

    private final class Walk {
        final Pages pages = new Pages(client, query, idOf);
        final boolean isFirst;
        final SeenIds seen;
        Node last = Node.NULL;
        List<@Nullable String> previous = List.of();
        boolean hasShrunk;
        boolean hasRepeated;
        boolean hasSlipped;
        long count;
        long firstTotal = -1;
        long lastTotal = -1;

        Walk(boolean isFirst) {
            this.isFirst = isFirst;
            seen = isFirst ? given : new SeenIds();
        }

        List<Found> take(Page page) {
            List<@Nullable String> ids = new ArrayList<>();
            page.records().forEach(record -> ids.add(idOf.apply(record)));
            int start = start(page, ids);
            if (page.total() >= 0 && (lastTotal < 0 || !page.records().isEmpty() || page.total() > 0)) {
                hasShrunk |= page.total() < lastTotal;
                firstTotal = firstTotal < 0 ? page.total() : firstTotal;
                lastTotal = page.total();
            }
            List<Found> found = new ArrayList<>();
            for (int i = start; i < ids.size(); i++) {
                String id = ids.get(i);
                lacksIds |= id == null;
                if (id != null && !seen.add(id)) {
                    hasRepeated = true;
                    continue;
                }
                count++;
                if (id == null || isFirst || given.add(id)) {
                    found.add(new Found(page.records().get(i), id, page.label() + ", record " + (i + 1)));
                }
            }
            previous = ids;
            last = ids.isEmpty() ? Node.NULL : page.records().getLast();
            return found;
        }

        /** Where the page's new records start. One that joins on to the page before shows that none lies between. */
        private int start(Page page, List<@Nullable String> ids) {
            if (!page.overlaps() || previous.getLast() != null) {
                int start = pushedOn(ids);
                hasSlipped |= page.overlaps() && start == 0;
                return start;
            }
            if (ids.isEmpty() || !page.records().getFirst().json().equals(last.json())) {
                throw missed("the list changed while it was read, and its records have no ids (see idAt)");
            }
            return 1;
        }

        /** How many records new ones have pushed from the end of the last page onto this one, which misses none. */
        private int pushedOn(List<@Nullable String> ids) {
            int from = ids.isEmpty() || ids.getFirst() == null ? -1 : previous.lastIndexOf(ids.getFirst());
            return from >= 0 && Collections.indexOfSubList(ids, previous.subList(from, previous.size())) == 0
                    ? previous.size() - from
                    : 0;
        }

        @Nullable
        String doubt() {
            // After the last id, nothing can move up, and a total may count only what is left.
            boolean isByPlace = query.paging().kind != Paging.Kind.LAST_ID;
            if (hasRepeated) {
                return "an id came twice, so the list keeps changing, has no fixed order, or has another id (see idAt)";
            }
            if (hasSlipped || (landmark != null && landmark.hasMoved())) {
                return "records kept moving between pages (see Paging.afterLastId)";
            }
            if (hasShrunk && isByPlace) {
                return "its total fell each time it was read (see Paging.afterLastId and withoutTotal)";
            }
            return count < firstTotal
                    ? "the server counts " + firstTotal + " but gave " + count
                            + ", so it pages in another way, or caps this list (see Paging)"
                    : null;
        }
    }
}
