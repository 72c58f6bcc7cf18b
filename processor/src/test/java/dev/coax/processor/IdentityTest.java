package dev.coax.processor;

import org.junit.jupiter.api.Test;

/** Shared objects and cycles in plain converters. */
class IdentityTest {
    private static final String NODES = """
            class NodeDto { public String n = "0"; public NodeDto parent; public List<NodeDto> children = new ArrayList<>(); }
            """;

    @Test
    void aCycleThroughBeansIsClosed() {
        Program.of(NODES + """
                class Node { public int n; public Node parent; public Set<Node> children; }
                @Integration interface M { Node convert(NodeDto d); }
                """).runs("""
                var root = new NodeDto();
                var child = new NodeDto();
                child.parent = root;
                root.children.add(child);
                Node node = new MImpl().convert(root);
                same(node, node.children.iterator().next().parent);
                root.n = child.n = "x";
                problemsAt(() -> new MImpl().convert(root), "n", "children[0].n");
                """);
    }

    @Test
    void aCycleThroughRecordsIsAProblemThatNamesIt() {
        Program.of(NODES + """
                record Node(int n, Node parent, List<Node> children) {}
                @Integration interface M { Node convert(NodeDto d); }
                """).runs("""
                var root = new NodeDto();
                var leaf = new NodeDto();
                root.children.addAll(List.of(leaf, leaf));
                Node node = new MImpl().convert(root);
                same(node.children().get(0), node.children().get(1));
                root.children.remove(1);
                leaf.parent = root;
                says(problemsAt(() -> new MImpl().convert(root), "children[0].parent"), "NodeDto", "cycle");
                """);
    }

    @Test
    void aCycleThroughARecordAndABeanIsClosedFromEitherEnd() {
        Program.of("""
                @Coerces(to = Team.class) class TeamDto { public String name; public List<MemberDto> members; }
                @Coerces(to = Member.class) class MemberDto { public String name; public TeamDto team; }
                record Team(String name, List<Member> members) {}
                class Member { public String name; public Team team; }
                """).runs("""
                var team = new TeamDto();
                var member = new MemberDto();
                member.team = team;
                team.members = List.of(member);
                Team fromTeam = TeamDtoCoercions.toTeam(team);
                same(fromTeam, fromTeam.members().get(0).team);
                Member fromMember = MemberDtoCoercions.toMember(member);
                same(fromMember, fromMember.team.members().get(0));
                """);
    }

    @Test
    void depthPastTheLimitIsAProblemAndNoStackOverflow() {
        Program.of("""
                record In(int n, List<In> next) {}
                record Out(long n, List<Out> next) {}
                @Integration interface M { Out convert(In i); }
                """).runs("""
                In chain = new In(0, List.of());
                for (int i = 1; i < 1000; i++) chain = new In(i, List.of(chain));
                equal(999L, new MImpl().convert(chain).n());
                for (int i = 0; i < 100_000; i++) chain = new In(i, List.of(chain));
                In deep = chain;
                says(problemsAt(() -> new MImpl().convert(deep), String.join(".", Collections.nCopies(1000, "next[0]"))), "1000 levels");
                """);
    }

    @Test
    void otherTypesShareOnlyOnRequest() {
        Program.of("""
                @Coerces(to = Out.class) record In(int a, int b) {}
                record Out(long a, long b) {}
                @Integration interface Plain { List<Out> all(List<In> i); }
                @Integration(preserveIdentity = true) interface Sharing { List<Out> all(List<In> i); }
                """).runs("""
                var one = new In(1, 2);
                var ins = List.of(one, one, new In(1, 2));
                List<Out> plain = new PlainImpl().all(ins);
                notSame(plain.get(0), plain.get(1));
                List<Out> shared = new SharingImpl().all(ins);
                same(shared.get(0), shared.get(1));
                notSame(shared.get(0), shared.get(2));
                """);
    }

    @Test
    void aRingOfBeansMayHaveAnyLength() {
        Program.of(NODES + """
                class Node { public int n; public Node parent; public Set<Node> children; }
                @Integration interface M { Node convert(NodeDto d); }
                """).runs("""
                var first = new NodeDto();
                NodeDto last = first;
                for (int i = 1; i < 100_000; i++) last = last.parent = new NodeDto();
                last.parent = first;
                Node start = new MImpl().convert(first);
                equal(99_999L, Stream.iterate(start.parent, node -> node != start, node -> node.parent).count());
                last.n = "x";
                problemsAt(() -> new MImpl().convert(first), "(deep)" + ".parent".repeat(500) + ".n");
                """);
    }
}
