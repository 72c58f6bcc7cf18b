package dev.coax.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProtobufTest {
    @Test
    void onlyRealFieldsAreReadAndEachIsSetByItsOwnMethod() {
        Build.of("""
                record Line(String sku, long quantity) {}
                record Order(String number, Integer priority, List<String> tags, Set<String> notes, List<Line> lines,
                        Map<String, String> totals, Map<Integer, Line> returns, Line gift) {}
                record Awkward(int itemCount, String wishList, long sizeBytes, String roadMap, boolean hasPets, @Field("class") String kind,
                        String line2text, String url, String xValue, boolean open, List<Integer> mark, String markCount) {}
                record Tree(String name, Tree left, List<Tree> others) {}
                @Integration interface M {
                    OrderMessage message(Order o); Order order(OrderMessage m);
                    Line line(LineMessageOrBuilder m); Line lineOfBuilder(LineMessage.Builder b);
                    AwkwardMessage message(Awkward a); Awkward awkward(AwkwardMessage m);
                    TreeMessage message(Tree t); Tree tree(TreeMessage m);
                }""").runs("""
                M m = new MImpl();
                Line line = new Line("s", 2);
                Order order = new Order("n", -1, List.of("a", "b"), Set.of("c"), List.of(line), Map.of("k", "5"), Map.of(-3, line), null);
                OrderMessage message = OrderMessage.parseFrom(m.message(order).toByteArray());
                equal(List.of("a", "b"), message.getTagsList());
                equal(List.of("c"), message.getNotesList());
                equal(false, message.hasGift());
                equal(order, m.order(message));
                equal(line, m.lineOfBuilder(message.getLines(0).toBuilder()));
                problemsAt(() -> m.message(new Order(null, null, Arrays.asList("a", null), null, List.of(new Line("s", 1L << 40)),
                        Map.of(), Map.of(), null)), "number", "priority", "tags[1]", "notes", "lines[0].quantity");

                Awkward awkward = new Awkward(1, "w", 2, "r", true, "c", "l", "u", "x", true, List.of(3), "m");
                equal("m", m.message(awkward).getMarkCount12());
                equal(awkward, m.awkward(m.message(awkward)));
                Tree tree = new Tree("a", new Tree("b", null, List.of()), List.of(new Tree("c", null, List.of())));
                equal(tree, m.tree(m.message(tree)));
                """);
    }

    @Test
    void aFieldThatIsNotSetIsAbsentAndNeverItsDefault() {
        Build.of("""
                record Payment(OptionalInt tip, Optional<String> memo, String iban, String card) {}
                record Account(String owner, Integer limit) {}
                record Flat(String giftSku, Integer giftQuantity) {}
                @Integration interface M {
                    PaymentMessage message(Payment p); Payment payment(PaymentMessage m);
                    Legacy.Account message(Account a); Account account(Legacy.Account m);
                    @SuppressWarnings("coax:dropped") Flat flat(OrderMessage m);
                }""").runs("""
                M m = new MImpl();
                Payment none = new Payment(OptionalInt.empty(), Optional.empty(), null, null);
                equal(none, m.payment(PaymentMessage.getDefaultInstance()));
                equal(PaymentMessage.getDefaultInstance(), m.message(none));
                Payment zeros = new Payment(OptionalInt.of(0), Optional.of(""), null, "0");
                equal(zeros, m.payment(PaymentMessage.parseFrom(m.message(zeros).toByteArray())));
                says(problemsAt(() -> m.message(new Payment(OptionalInt.empty(), Optional.empty(), "DE", "1")), ""), "only one of iban, card");

                equal(new Account("o", null), m.account(m.message(new Account("o", null))));
                says(problemsAt(() -> m.message(new Account(null, 1)), ""), "owner");
                equal(new Flat(null, null), m.flat(OrderMessage.getDefaultInstance()));
                """);
    }

    @Test
    void absenceThatTypesShowFailsTheBuild() {
        assertThat(Build.of("""
                record Payment(int tip, String memo, String iban, Long card) {}
                record Line(Optional<String> sku, int quantity) {}
                @Integration interface M { Payment payment(PaymentMessage m); LineMessage message(Line l); }
                """).errors()).hasSize(2).allMatch(error -> error.startsWith("[COAX105]"));
    }

    @Test
    void wellKnownTypesConvertAsTheirValues() {
        Build.of("""
                import com.google.protobuf.Timestamp;
                record Cents(int value) { @Coerces static Cents of(int value) { return new Cents(value); } @Coerces int get() { return value; } }
                record Event(byte[] payload, Instant at, Duration took, Cents retries, Optional<String> label, Boolean seen, byte[] digest,
                        Long port, String offset, @Field(zone = "Europe/Berlin") List<LocalDateTime> reminders) {}
                record Parts(long seconds, int nanos) {}
                @Integration interface M {
                    EventMessage message(Event e); Event event(EventMessage m);
                    Instant instant(Timestamp t); Timestamp timestamp(Instant i); Parts parts(Timestamp t);
                    int number(com.google.protobuf.Int64Value v);
                }""").runs("""
                M m = new MImpl();
                Event event = new Event(new byte[] {1}, Instant.ofEpochSecond(-5, 7), Duration.ofMillis(-1500), new Cents(0), Optional.of(""),
                        false, new byte[] {2}, 4_000_000_000L, "18446744073709551615", List.of(LocalDateTime.of(1970, 1, 1, 1, 0, 9)));
                EventMessage message = m.message(event);
                equal(-1L, message.getTook().getSeconds());
                equal(-500_000_000, message.getTook().getNanos());
                equal(9L, message.getReminders(0).getSeconds());
                equal(-1L, message.getOffset().getValue());
                Event back = m.event(message);
                equal(event.payload(), back.payload());
                equal(event.digest(), back.digest());
                equal(event, new Event(event.payload(), back.at(), back.took(), back.retries(), back.label(), back.seen(),
                        event.digest(), back.port(), back.offset(), back.reminders()));
                equal(EventMessage.getDefaultInstance(), m.message(m.event(EventMessage.getDefaultInstance())));
                problemsAt(() -> m.message(new Event(new byte[0], Instant.MAX, Duration.ofDays(4_000_000), null, null, null, null, -1L, "-1", List.of())),
                        "at", "took", "port", "offset");
                problemsAt(() -> m.instant(com.google.protobuf.Timestamp.newBuilder().setNanos(-1).build()), "");
                equal(new Parts(3, 0), m.parts(m.timestamp(Instant.ofEpochSecond(3))));
                equal(4, m.number(com.google.protobuf.Int64Value.of(4)));
                problemsAt(() -> m.number(com.google.protobuf.Int64Value.of(1L << 40)), "");
                """);
    }

    @Test
    void anUnsignedFieldNeverChangesItsSign() {
        Build.of("""
                record Counter(long hits, long size, long drift, List<Integer> samples, String limit, Map<Integer, Long> buckets) {}
                record Card(Long pin, String holder) {}
                record Size(String size, int hits) { static String text(long bits) { return Long.toUnsignedString(bits); } }
                @Integration interface M {
                    Counter counter(CounterMessage m); CounterMessage message(Counter c); Card card(Legacy.Account.Card c);
                    @SuppressWarnings("coax:dropped") @Field(target = "size", via = "Size.text") Size size(CounterMessage m);
                    @Field(".") CounterMessage copy(CounterMessage m);
                    int hits(CounterMessage m);
                }""").runs("""
                M m = new MImpl();
                Counter counter = m.counter(CounterMessage.newBuilder().setHits(-1).setDrift(-1).build());
                equal(new Counter(4_294_967_295L, 0, -1, List.of(), null, Map.of()), counter);
                equal(4_294_967_295L, m.card(Legacy.Account.Card.newBuilder().setPin(-1).build()).pin());
                equal(null, m.card(Legacy.Account.Card.getDefaultInstance()).pin());
                CounterMessage large = CounterMessage.newBuilder().setSize(-1).addSamples(1).addSamples(-1).setLimit(-1).putBuckets(-1, 1).build();
                says(problemsAt(() -> m.counter(large), "size", "samples[1]", "limit", "buckets"), "18446744073709551615");
                equal("18446744073709551615", m.size(large).size());
                equal(large, m.copy(large));
                problemsAt(() -> m.hits(CounterMessage.newBuilder().setHits(-1).build()), "hits");
                problemsAt(() -> m.message(new Counter(-1, -1, -1, List.of(-1), "-1", Map.of(1, -1L))),
                        "hits", "size", "samples[0]", "limit", "buckets");
                """);
    }

    @Test
    void enumsLoseTheirPrefixAndAnUnknownNumberIsAProblem() {
        Build.of("""
                enum Step { UNSPECIFIED, OPEN, SHIPPED }
                record Ticket(Step stage, List<Step> history, Map<String, Step> parts) {}
                @Integration interface M { TicketMessage message(Ticket t); Ticket ticket(TicketMessage m); }
                """).runs("""
                M m = new MImpl();
                Ticket ticket = new Ticket(Step.OPEN, List.of(Step.UNSPECIFIED, Step.SHIPPED), Map.of("k", Step.OPEN));
                equal(Stage.STAGE_OPEN, m.message(ticket).getStage());
                equal(ticket, m.ticket(m.message(ticket)));
                problemsAt(() -> m.ticket(TicketMessage.newBuilder().setStageValue(9).addHistoryValue(9).build()), "stage", "history[0]");
                """);
    }

    @Test
    void anUpdateTakesOnlyTheFieldsThatAreSet() {
        Build.of("""
                record Payment(int tip, String memo, String iban, Long card) {}
                record Note(String memo) {}
                record Way(Optional<String> iban, Optional<Long> card) {}
                record Tags(List<String> tags) {}
                @Integration interface M {
                    Payment patch(PaymentMessage m, @Into Payment p); PaymentMessage way(Way w, @Into PaymentMessage m);
                    PaymentMessage note(Note n, @Into PaymentMessage m); OrderMessage tag(Tags t, @Into OrderMessage m);
                }""").runs("""
                M m = new MImpl();
                equal(new Payment(0, "m", "i", null), m.patch(PaymentMessage.newBuilder().setTip(0).build(), new Payment(5, "m", "i", null)));
                PaymentMessage paid = PaymentMessage.newBuilder().setCard(1).build();
                equal(paid.toBuilder().setMemo("m").build(), m.note(new Note("m"), paid));
                equal(PaymentMessage.newBuilder().setIban("i").build(), m.way(new Way(Optional.of("i"), null), paid));
                equal(paid, m.way(new Way(null, null), paid));
                var newer = com.google.protobuf.UnknownFieldSet.newBuilder().mergeVarintField(99, 7).build();
                equal(newer, m.note(new Note("m"), paid.toBuilder().setUnknownFields(newer).build()).getUnknownFields());
                equal(paid, m.note(new Note(null), m.note(new Note("m"), paid)));
                equal(OrderMessage.newBuilder().addTags("new").addNotes("n").build(),
                        m.tag(new Tags(List.of("new")), OrderMessage.newBuilder().addTags("old").addNotes("n").build()));
                """);
    }
}
