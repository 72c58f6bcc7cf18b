package dev.coax.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Links that hold the linked record's message in place of its id. */
class EmbeddedLinkTest {
    private static final String LABEL = """
            record Label(String name, String color) { @Coerces String text() { return name; } }
            @Coerces(to = Label.class, from = Label.class) record LabelDto(@Identifier Long id, String name, String color) {}
            """;

    @Test
    void aLinkIsEmbeddedOnReadAndAnIdOnWrite() {
        Program program = Program.of(LABEL + """
                record Milestone(String title, List<Issue> issues) {}
                record Issue(String title, List<Label> labels) {}
                record Task(String title, Optional<Label> label) {}
                record MilestoneRef(@Identifier long number, String title) {}
                @Coerces(to = Milestone.class) record MilestoneDto(@Identifier long number, String title) {}
                @Coerces(to = Issue.class)
                record IssueDto(@Identifier long id, String title, @Identifier(Label.class) List<LabelDto> labels,
                    @Identifier(Milestone.class) @Nullable MilestoneRef milestone) {}
                @Coerces(to = Task.class) record TaskDto(String title, @Identifier(Label.class) @Nullable LabelDto label) {}
                @Coerces(from = Issue.class) record NewIssue(String title, @Identifier(Label.class) List<Long> labels) {}
                @Connector(messages = {LabelDto.class, MilestoneDto.class, IssueDto.class, TaskDto.class, NewIssue.class})
                interface C { Repository<Issue> issues(); ReadRepository<Milestone> milestones(); ReadRepository<Task> tasks(); }
                """);
        program.runs("""
                var labels = InMemoryRepository.<LabelDto>keyedBy(l -> "" + l.id());
                var milestones = InMemoryRepository.<MilestoneDto>keyedBy(m -> "" + m.number());
                var issues = InMemoryRepository.<IssueDto>keyedBy(i -> "" + i.id());
                var tasks = InMemoryRepository.<TaskDto>withoutIds();
                var written = InMemoryRepository.<NewIssue>withoutIds();
                var stale = new LabelDto(4L, "old name", "red");
                labels.push(List.of(new LabelDto(4L, "bug", "red")));
                milestones.push(List.of(new MilestoneDto(9, "v1")));
                issues.push(List.of(new IssueDto(1, "a", List.of(stale), new MilestoneRef(9, "v1")), new IssueDto(2, "b", List.of(), null)));
                tasks.push(List.of(new TaskDto("x", stale), new TaskDto("y", null)));
                C c = new CImpl(labels, milestones, issues, tasks, written);
                var bug = new Label("bug", "red");
                var read = c.issues().pull().toList();
                equal(List.of(new Issue("a", List.of(bug)), new Issue("b", List.of())), read);
                equal(List.of(new Milestone("v1", read.subList(0, 1))), c.milestones().pull().toList());
                equal(List.of(new Task("x", Optional.of(bug)), new Task("y", Optional.empty())), c.tasks().pull().toList());
                c.issues().push(List.of(new Issue("c", read.get(0).labels())));
                equal(List.of(new NewIssue("c", List.of(4L))), written.all());
                tasks.push(List.of(new TaskDto("z", new LabelDto(null, "no id", "red"))));
                problemsAt(() -> c.tasks().pull().toList(), "label.id");
                """);
        assertThat(Declared.in(program, "readIssue").of("into|passes|builds"))
                .containsExactly("into(\"labels\")", "passes(Label)");
    }

    @Test
    void anEmbeddedIdMayBeCompositeAndAFunctionComesFirst() {
        Program.of(LABEL + """
                record Seat(String hall, int number) {}
                record Ticket(Seat seat, Label label) {}
                record LabelRef(@Identifier String url) { @Coerces long id() { return Long.parseLong(url.substring(1)); } }
                @Coerces(to = Seat.class) record SeatDto(@Identifier String hall, @Identifier int number) {}
                @Coerces(to = Ticket.class) record TicketDto(@Identifier(Seat.class) SeatDto seat, @Identifier(Label.class) LabelRef label) {}
                @Connector(messages = {SeatDto.class, LabelDto.class, TicketDto.class}) interface C { ReadRepository<Ticket> all(); }
                """).runs("""
                var seats = InMemoryRepository.<SeatDto>keyedBy(s -> Ids.join(s.hall(), "" + s.number()));
                var labels = InMemoryRepository.<LabelDto>keyedBy(l -> "" + l.id());
                var tickets = InMemoryRepository.<TicketDto>withoutIds();
                seats.push(List.of(new SeatDto("a,b", 1)));
                labels.push(List.of(new LabelDto(4L, "bug", "red")));
                tickets.push(List.of(new TicketDto(new SeatDto("a,b", 1), new LabelRef("/4"))));
                equal(List.of(new Ticket(new Seat("a,b", 1), new Label("bug", "red"))), new CImpl(seats, labels, tickets).all().pull().toList());
                """);
    }

    @Test
    void theEmbeddedIdMustBeTheOneThatIsLookedUp() {
        Program.of("""
                record Milestone(String title, int rank) {}
                record Issue(String title, Milestone milestone) {}
                record MilestoneRef(@Identifier long id, long number) {}
                @Coerces(to = Milestone.class) record MilestoneDto(@Identifier long number, String title, int rank) {}
                @Coerces(to = Issue.class) record IssueDto(String title, @Identifier(Milestone.class) MilestoneRef milestone) {}
                @Connector(messages = {MilestoneDto.class, IssueDto.class}) interface C { ReadRepository<Issue> all(); }
                """).fails(208, "IssueDto(", "The id of MilestoneRef is id, but that of MilestoneDto is number");
    }

    @Test
    void anIdAloneCannotMakeAnEmbeddedMessage() {
        Program.of(LABEL + """
                record Task(String title, Label label) {}
                @Coerces(from = Task.class) record TaskDto(String title, @Identifier(Label.class) LabelDto label) {}
                """).fails(101, "TaskDto(", "LabelDto");
    }
}
