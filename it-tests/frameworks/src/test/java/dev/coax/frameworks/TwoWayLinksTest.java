package dev.coax.frameworks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.Field;
import dev.coax.Integration;
import dev.coax.Into;
import dev.coax.runtime.CoercionException;
import jakarta.persistence.OneToMany;
import jakarta.persistence.OneToOne;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The ways in which entities hold their parts, each of which must end with the part pointing back. */
class TwoWayLinksTest {
    record PartDto(String name, int n) {}

    record HolderDto(List<PartDto> parts, int n) {}

    record IndexDto(Map<String, PartDto> parts, int n) {}

    static final class Part {
        String name;
        int n;
        Object holder;

        @SuppressWarnings("ReferenceEquality")
        @Override
        public boolean equals(Object other) {
            return other instanceof Part part && part.n == n && part.holder == holder;
        }

        @Override
        public int hashCode() {
            return 31 * n + System.identityHashCode(holder);
        }
    }

    static final class Hashed {
        @OneToMany(mappedBy = "holder")
        Set<Part> parts;

        int n;
    }

    static final class Indexed {
        @OneToMany(mappedBy = "holder")
        final Map<String, Part> parts;

        final int n;

        Indexed(Map<String, Part> parts, int n) {
            this.parts = parts;
            this.n = n;
        }
    }

    static final class ClosedPart {
        String name;
        int n;
        private Object holder;

        Object getHolder() {
            return holder;
        }
    }

    static final class Guarded {
        @OneToMany(mappedBy = "holder")
        private final List<ClosedPart> parts = new ArrayList<>();

        int n;

        List<ClosedPart> getParts() {
            return Collections.unmodifiableList(parts);
        }

        void addPart(ClosedPart part) {
            parts.add(part);
            part.holder = this;
        }

        void removePart(ClosedPart part) {
            parts.remove(part);
        }
    }

    static final class Careless {
        @OneToMany(mappedBy = "holder")
        List<ClosedPart> parts;

        int n;
    }

    record Ready(List<Part> parts, int n) {}

    static final class Single {
        @OneToOne(mappedBy = "holder")
        Part part;

        int n;
    }

    record LinkedDto(String name, int n, String holder) {}

    record SingleDto(LinkedDto part, int n) {}

    record NodeDto(int n, List<NodeDto> children) {}

    static final class Node {
        int n;
        Node parent;

        @OneToMany(mappedBy = "parent")
        List<Node> children;
    }

    @Integration
    interface Holders {
        @Field(target = "parent", ignore = true)
        Node tree(NodeDto dto);

        Hashed ready(Ready ready);

        void update(SingleDto dto, @Into Single single);

        Hashed hashed(HolderDto dto);

        Indexed indexed(IndexDto dto);

        Guarded guarded(HolderDto dto);

        void update(HolderDto dto, @Into Guarded guarded);

        Careless careless(HolderDto dto);
    }

    private static final HolderDto DTO = new HolderDto(List.of(new PartDto("a", 1)), 1);
    private final Holders holders = new TwoWayLinksTest_HoldersImpl();

    @Test
    void aSetStillFindsAPartWhoseHashIncludesItsHolder() {
        Hashed hashed = holders.hashed(DTO);
        Part part = hashed.parts.iterator().next();

        assertThat(part.holder).isSameAs(hashed);
        assertThat(hashed.parts.remove(part)).isTrue();
    }

    @Test
    void aMapThatAConstructorTakesIsLinkedAfterwards() {
        Indexed indexed = holders.indexed(new IndexDto(Map.of("k", new PartDto("a", 1)), 1));

        assertThat(indexed.parts.get("k").holder).isSameAs(indexed);
    }

    @Test
    void aHoldersOwnAdderAndRemoverAreUsed() {
        Guarded guarded = holders.guarded(DTO);
        holders.update(new HolderDto(List.of(new PartDto("b", 2)), 1), guarded);

        assertThat(guarded.getParts()).extracting(part -> part.name).containsExactly("b");
        assertThat(guarded.getParts().get(0).getHolder()).isSameAs(guarded);
    }

    @Test
    void aLinkThatNothingMakesIsAProblem() {
        assertThatThrownBy(() -> holders.careless(DTO))
                .isInstanceOf(CoercionException.class)
                .hasMessageContaining("ClosedPart.holder does not point back");
    }

    @Test
    void partsThatNeedNoConvertingOrAreUpdatedAreLinkedToo() {
        Part part = new Part();
        Hashed hashed = holders.ready(new Ready(List.of(part), 1));
        Single single = new Single();
        holders.update(new SingleDto(new LinkedDto("a", 1, null), 1), single);

        assertThat(part.holder).isSameAs(hashed);
        assertThat(single.part.holder).isSameAs(single);
    }

    @Test
    void aPartUnderTwoHoldersIsAProblem() {
        var leaf = new NodeDto(3, List.of());
        var branch = new NodeDto(2, List.of(leaf));
        Node root = holders.tree(new NodeDto(1, List.of(branch)));

        assertThat(root.children.get(0).children.get(0).parent.parent).isSameAs(root);
        assertThatThrownBy(() -> holders.tree(new NodeDto(1, List.of(branch, leaf))))
                .hasMessageContaining("two hold it");
    }
}
