package dev.coax.migrate.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PlainCodeTest {
    record Link(int size) {}

    record Checked(Link link, List<Link> more, String name) {
        Checked {
            Objects.requireNonNull(link);
            more = List.copyOf(more);
            if (name.isBlank()) {
                throw new IllegalArgumentException("blank: " + name);
            }
        }

        int unused() {
            return link.size();
        }
    }

    record Reading(Link link, int size) {
        Reading {
            size = link.size();
        }
    }

    record Counting(List<Link> links, boolean empty) {
        Counting {
            empty = links.isEmpty();
        }
    }

    record Printing(Link link, String text) {
        Printing {
            text = "" + link;
        }
    }

    record Capturing(Link link, Supplier<Link> later) {
        Capturing {
            later = Capturing.hold(link);
        }

        static Supplier<Link> hold(Link link) {
            return () -> link;
        }
    }

    record Chained(Chained parent, int depth) {
        Chained {
            depth = parent.depth + 1;
        }
    }

    static class Bean {
        private Link link;

        Link getLink() {
            return link;
        }

        void setLink(Link link) {
            this.link = link;
        }

        int getSize() {
            return link.size();
        }
    }

    static final class Heir extends Bean {}

    @Test
    void storingAndCheckingForNullIsPlain() {
        assertThat(PlainCode.isPlain(Checked.class, Set.of())).isTrue();
        assertThat(PlainCode.isPlain(Heir.class, Set.of("new", "getLink", "setLink")))
                .isTrue();
    }

    @Test
    void anyLookIntoALinkIsNot() {
        assertThat(List.of(Reading.class, Counting.class, Printing.class, Capturing.class, Chained.class))
                .noneMatch(type -> PlainCode.isPlain(type, Set.of()));
        assertThat(PlainCode.isPlain(Checked.class, Set.of("unused"))).isFalse();
        assertThat(PlainCode.isPlain(Heir.class, Set.of("getSize"))).isFalse();
    }
}
