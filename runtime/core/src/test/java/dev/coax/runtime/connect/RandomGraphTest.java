package dev.coax.runtime.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.runtime.IdRepository;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomGraphTest {
    @Property(tries = 200, seed = "11")
    void anAcyclicGraphArrivesOnceDespiteAFailureWithOneCallPerLevel(@ForAll long seed) {
        Random random = new Random(seed);
        Web source = randomWeb(random, false);
        Web target = new Web();
        List<Web.Node> nodes = new ArrayList<>(source.connect().pull().toList());
        Collections.shuffle(nodes, random);
        IdRepository<Web.Node> repository = target.connect();
        int levels = levels(source);
        target.nodes.pushesUntilFailure = random.nextInt(levels);

        assertThatThrownBy(() -> repository.push(nodes)).hasMessage("Node is down");
        List<String> ids = repository.pushId(nodes);

        assertThat(target.nodes.pushes).isEqualTo(levels);
        assertThat(target.nodes.rows).hasSize(nodes.size());
        assertThat(target.connect().pullId(ids).stream().map(RandomGraphTest::describe))
                .containsExactlyElementsOf(
                        nodes.stream().map(RandomGraphTest::describe).toList());
    }

    @Property(tries = 200, seed = "12")
    void anyGraphIsReadWithEachRecordOnceAndOneCallPerLevel(@ForAll long seed) {
        Web web = randomWeb(new Random(seed), true);
        Web.NodeDto root = web.nodes.rows.get(web.nodes.rows.size() - 1);

        List<Web.Node> level = web.connect(true, true).pullId(List.of(root.id()));

        IdentityHashMap<Web.Node, String> met = new IdentityHashMap<>();
        met.put(level.get(0), root.id());
        List<List<String>> levels = new ArrayList<>();
        while (!level.isEmpty()) {
            levels.add(level.stream().map(RandomGraphTest::id).toList());
            level = level.stream()
                    .flatMap(node -> Stream.concat(Stream.ofNullable(node.next), node.others.stream()))
                    .filter(node -> met.put(node, id(node)) == null)
                    .toList();
        }
        assertThat(web.nodes.asked.stream().map(HashSet::new).toList())
                .isEqualTo(levels.stream().map(HashSet::new).toList());
        assertThat(new ArrayList<>(met.values())).doesNotHaveDuplicates();
        met.forEach((node, id) -> {
            Web.NodeDto row = web.nodes.rows.get(Integer.parseInt(id));
            assertThat(describe(node)).isEqualTo(id + " " + row.nextId() + " " + row.otherIds());
        });
    }

    @Property(tries = 100, seed = "13")
    void seenIdsAgreeWithASet(@ForAll long seed) {
        Random random = new Random(seed);
        SeenIds seen = new SeenIds();
        Set<String> expected = new HashSet<>();
        for (int i = 0; i < 1_000; i++) {
            int small = random.nextInt(200);
            String id = List.of("" + small, "0" + small, "" + small * 97, "" + small * 9_999_999_999L, "id-" + small)
                    .get(random.nextInt(5));
            assertThat(seen.add(id)).isEqualTo(expected.add(id));
        }
    }

    private static Web randomWeb(Random random, boolean cyclic) {
        Web web = new Web();
        int size = 1 + random.nextInt(40);
        for (int i = 0; i < size; i++) {
            int bound = cyclic ? size : i;
            Supplier<String> any = () -> "" + random.nextInt(bound);
            String next = bound == 0 || random.nextBoolean() ? null : any.get();
            web.add(
                    "" + i,
                    next,
                    Stream.generate(any)
                            .limit(bound == 0 ? 0 : random.nextInt(3))
                            .toArray(String[]::new));
        }
        return web;
    }

    private static int levels(Web acyclic) {
        Map<String, Integer> levels = new HashMap<>();
        for (Web.NodeDto row : acyclic.nodes.rows) {
            int below = Stream.concat(Stream.ofNullable(row.nextId()), row.otherIds().stream())
                    .mapToInt(levels::get)
                    .max()
                    .orElse(0);
            levels.put(row.id(), below + 1);
        }
        return Collections.max(levels.values());
    }

    private static String describe(Web.Node node) {
        return id(node) + " " + id(node.next) + " "
                + node.others.stream().map(RandomGraphTest::id).toList();
    }

    private static String id(Web.Node node) {
        return node == null ? null : node.name.substring(1);
    }
}
