package dev.coax.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JaxbTest {
    @Test
    void aListWithOnlyAGetterIsFilledInPlace() {
        Build.of("""
                record Line(String sku, long quantity) {}
                record Order(String number, List<String> tags, List<Line> lines, Boolean urgent, String courier) {}
                record Basket(Line[] lines) {}
                @Integration interface M { RushOrderXml xml(Order o); Order order(RushOrderXml x); BasketXml xml(Basket b); }
                """).runs("""
                M m = new MImpl();
                Order order = new Order("n", List.of("a", "a"), List.of(new Line("s", 2)), true, "c");
                equal(order, m.order(throughXml(RushOrderXml.class, m.xml(order))));
                equal(List.of(), m.xml(new Order("n", null, null, null, null)).getTags());
                equal("s", m.xml(new Basket(new Line[] {new Line("s", 2)})).getLines().get(0).getSKU());
                """);
    }

    @Test
    void aViewOrACopyIsNeverTakenForALiveList() {
        Build.of("""
                record A(List<String> tags, Map<String, String> notes) {}
                class Live {
                    private final List<String> tags = new ArrayList<>(List.of("old")); private final Map<String, Integer> notes = new HashMap<>();
                    public List<String> getTags() { return tags; } public Map<String, Integer> getNotes() { return notes; }
                }
                class View extends Live { public List<String> getTags() { return Collections.unmodifiableList(super.getTags()); } }
                class Copy extends Live { public List<String> getTags() { return new ArrayList<>(super.getTags()); } }
                class MapCopy extends Live { public Map<String, Integer> getNotes() { return new HashMap<>(super.getNotes()); } }
                class Null extends Live { public List<String> getTags() { return null; } }
                @Integration interface M { Live live(A a); View view(A a); Copy copy(A a); MapCopy mapCopy(A a); Null none(A a); }
                """).runs("""
                M m = new MImpl();
                A a = new A(List.of("new"), Map.of("k", "1"));
                equal(List.of("new"), m.live(a).getTags());
                equal(Map.of("k", 1), m.live(a).getNotes());
                says(problemsAt(() -> m.view(a), ""), "tags", "read-only view");
                says(problemsAt(() -> m.copy(a), ""), "tags", "gives a copy");
                says(problemsAt(() -> m.mapCopy(a), ""), "notes", "gives a copy");
                says(problemsAt(() -> m.none(a), ""), "tags", "gives null");
                """);
    }

    @Test
    void anElementIsAbsentNilOrPresent() {
        Build.of("""
                record Line(String sku, long quantity) {}
                record Contact(String nickName, OptionalLong age, Line favourite, LocalDate born) {}
                record Age(int age) {}
                @Integration interface M {
                    ContactXml xml(Contact c); Contact contact(ContactXml x); @SuppressWarnings("coax:dropped") Age age(ContactXml x);
                }""").runs("""
                M m = new MImpl();
                Contact full = new Contact("n", OptionalLong.of(3), new Line("s", 2), LocalDate.of(2024, 1, 31));
                equal(full, m.contact(throughXml(ContactXml.class, m.xml(full))));
                equal("{urn:shop}nick-name", m.xml(full).getNickName().getName().toString());
                Contact none = new Contact(null, OptionalLong.empty(), null, null);
                equal(null, m.xml(none).getAge());
                equal(none, m.contact(unmarshal(ContactXml.class, "")));
                ContactXml nil = unmarshal(ContactXml.class, "<nick-name xsi:nil='true'/><age xsi:nil='true'/>");
                equal(true, nil.getAge().isNil());
                equal(none, m.contact(nil));
                problemsAt(() -> m.age(nil), "age");

                ContactXml holding = m.xml(full);
                holding.getFavourite().setNil(true);
                equal(full, m.contact(holding));
                """);
    }

    @Test
    void betweenTwoElementsTheNameChangesAndNilStays() {
        Build.of("""
                import jakarta.xml.bind.*; import jakarta.xml.bind.annotation.*;
                class Next {
                    @XmlElementRef(name = "alias", namespace = "urn:next") public JAXBElement<String> nickName;
                    @XmlElementRef(name = "years", namespace = "urn:next") public JAXBElement<Long> age;
                }
                @Integration interface M { @SuppressWarnings("coax:dropped") Next next(ContactXml x); }
                """).runs("""
                ContactXml old = unmarshal(ContactXml.class, "<nick-name>n</nick-name><age xsi:nil='true'/>");
                Next next = new MImpl().next(old);
                equal("{urn:next}alias", next.nickName.getName().toString());
                equal(false, next.nickName.isNil());
                equal(true, next.age.isNil());
                old.getNickName().setNil(true);
                equal(true, new MImpl().next(old).nickName.isNil());
                equal("n", new MImpl().next(old).nickName.getValue());
                """);
    }

    @Test
    void anElementWithAWildcardReadsAsItsBound() {
        Build.of("""
                record Line(String sku, int quantity) {}
                record Order(String number, List<String> tags, List<Line> lines, Boolean urgent) {}
                record Envelope(Order order) {}
                @Integration interface M {
                    Envelope envelope(EnvelopeXml x); EnvelopeXml xml(Envelope e);
                    @Field("order.value.number") String number(EnvelopeXml x);
                    Order root(jakarta.xml.bind.JAXBElement<OrderXml> root);
                }""").runs("""
                M m = new MImpl();
                Envelope envelope = new Envelope(new Order("n", List.of("t"), List.of(), null));
                EnvelopeXml xml = throughXml(EnvelopeXml.class, m.xml(envelope));
                equal(envelope, m.envelope(xml));
                equal("n", m.number(xml));
                equal(envelope.order(), m.root(new ObjectFactory().createOrder(xml.getOrder().getValue())));
                """);
    }

    @Test
    void theNamesInAChoiceAreNeitherDroppedInSilenceNorInvented() {
        String numbers = "record Numbers(List<String> phoneOrFax) {}";
        assertThat(Build.of(numbers + "@Integration interface M { Numbers numbers(ChoiceXml x); }")
                        .warnsAndRuns("""
                equal(List.of("1", "2"), new MImpl().numbers(unmarshal(ChoiceXml.class, "<phone>1</phone><fax>2</fax>")).phoneOrFax());
                """))
                .singleElement()
                .asString()
                .contains("COAX501", "drops the name");
        Build.of(numbers + "@Integration interface M { ChoiceXml xml(Numbers n); }")
                .fails(110, "@XmlElementRef");
    }

    @Test
    void anUpdateRefillsListsAndReplacesElements() {
        Build.of("""
                record Tags(List<String> tags) {}
                record Line(String sku, int quantity) {}
                record Contact(Line favourite, Integer age) {}
                @SuppressWarnings("coax:dropped") @Integration interface M {
                    void update(Tags t, @Into OrderXml x); void update(Contact c, @Into ContactXml x); Contact update(ContactXml x, @Into Contact c);
                }""").runs("""
                M m = new MImpl();
                OrderXml order = unmarshal(OrderXml.class, "<number>n</number><tags>old</tags>");
                List<String> live = order.getTags();
                m.update(new Tags(List.of("a", "b")), order);
                equal(List.of("a", "b"), live);
                equal("n", order.getNumber());

                ContactXml xml = new ContactXml();
                Contact contact = new Contact(new Line("s", 1), 3);
                m.update(contact, xml);
                equal(contact, m.update(throughXml(ContactXml.class, xml), new Contact(null, null)));
                """);
    }
}
