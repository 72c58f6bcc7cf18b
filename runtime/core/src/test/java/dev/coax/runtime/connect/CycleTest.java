package dev.coax.runtime.connect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.runtime.IdRepository;
import java.util.List;
import org.junit.jupiter.api.Test;

class CycleTest {
    private static final int LONG = 100_000;

    private final Web web = new Web();

    @Test
    void pushesALongChainLevelByLevel() {
        Web.Node head = null;
        for (int i = 0; i < LONG; i++) {
            head = new Web.Node("n" + i, head);
        }

        List<String> ids = web.connect().pushId(List.of(head));

        assertThat(web.nodes.pushes).isEqualTo(LONG);
        int length = 0;
        for (Web.Node node = web.connect().pullId(ids).get(0); node != null; node = node.next) {
            length++;
        }
        assertThat(length).isEqualTo(LONG);
    }

    @Test
    void streamsALongChainInEitherOrderWithoutReadingItTwice() {
        Web backwards = new Web();
        for (int i = 1; i <= LONG; i++) {
            web.add("" + i, i == LONG ? null : "" + (i + 1));
            backwards.add("" + i, i == 1 ? null : "" + (i - 1));
        }

        assertThat(web.connect().pull().count()).isEqualTo(LONG);
        assertThat(backwards.connect().pull().count()).isEqualTo(LONG);
        assertThat(web.nodes.asked.size()).isEqualTo(LONG - 1_000);
        assertThat(backwards.nodes.asked).isEmpty();
    }

    @Test
    void setsLateOnlyWithinACycle() {
        web.add("1", "2").add("2", "3").add("3", "2").add("4", "4");

        List<Web.Node> nodes = web.connect(true, false).pull().toList();

        assertThat(nodes.stream().map(node -> node.next.name)).containsExactly("n2", "n3", "n2", "n4");
        assertThat(nodes.get(2).next).isSameAs(nodes.get(1));
        assertThat(nodes.get(0).timesSet).isZero();
        assertThat(nodes.get(1).timesSet + nodes.get(2).timesSet).isEqualTo(1);
    }

    @Test
    void prefersASetterToFilling() {
        web.add("1", null, "2").add("2", "1");

        List<Web.Node> nodes = web.connect(true, true).pull().toList();

        assertThat(nodes.get(1).timesSet).isEqualTo(1);
        assertThat(web.fillings).isZero();
    }

    @Test
    void fillsAListWholeAndInOrder() {
        web.add("1", null, "3", "2", "1").add("2", "1").add("3", null);

        Web.Node first = web.connect(false, true).pullId(List.of("1")).get(0);

        assertThat(first.others.stream().map(node -> node.name)).containsExactly("n3", "n2", "n1");
    }

    @Test
    void namesACycleThatCannotBeClosed() {
        web.add("1", "2").add("2", "3").add("3", "2");

        assertThat(Checks.problems(() -> web.connect(false, true).pullId(List.of("1"))))
                .singleElement()
                .asString()
                .startsWith("Node 2, NextId: ")
                .endsWith("Node 2 -> Node 3 -> Node 2");
    }

    @Test
    void keepsNoHalfBuiltObjectOfAFailedChunk() {
        web.add("1", "2").add("2", "1", "1", "9");
        IdRepository<Web.Node> nodes = web.connect(true, true);
        assertThat(Checks.problems(() -> nodes.pullId(List.of("1"))))
                .containsExactly("Node 2, OtherIds[1]: \"9\" is not the id of any Node");

        web.add("9", null);
        Web.Node first = nodes.pullId(List.of("1")).get(0);

        assertThat(first.next.next).isSameAs(first);
        assertThat(first.next.others.size()).isEqualTo(2);
    }

    @Test
    void refusesToPushACycleBeforeAnyWrite() {
        Web.Node first = new Web.Node("a", null);
        first.next = new Web.Node("b", first);

        assertThat(Checks.problems(() -> web.connect().push(List.of(new Web.Node("sound", null), first))))
                .singleElement()
                .asString()
                .endsWith("Node [1] -> Node [1].next -> Node [1]");
        assertThat(web.nodes.pushes).isZero();
    }
}
