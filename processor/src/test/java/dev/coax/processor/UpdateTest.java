package dev.coax.processor;

import org.junit.jupiter.api.Test;

/** Goals that change an object which exists. */
class UpdateTest {
    private static final String CUSTOMER = """
            class Address { public String city = "Oslo"; public int floor = 2; }
            class Customer { public String name = "Ada"; public String email = "a@x"; public int age = 36; public Address address = new Address(); }
            """;

    @Test
    void aPatchKeepsAbsentNullAndValueApart() {
        Program.of(CUSTOMER + """
                class Patch { public Optional<String> name; public Optional<String> email; public Optional<String> age; }
                @Integration interface M { void apply(Patch patch, @Into Customer customer); }
                """).runs("""
                var patch = new Patch();
                var customer = new Customer();
                patch.email = Optional.empty();
                patch.age = Optional.of("37");
                new MImpl().apply(patch, customer);
                equal("Ada null 37 Oslo", customer.name + " " + customer.email + " " + customer.age + " " + customer.address.city);
                new MImpl().apply(null, customer);
                equal("Ada", customer.name);
                """);
    }

    @Test
    void aProblemLeavesTheWholeObjectAlone() {
        Program.of(CUSTOMER + """
                record Where(String city, String floor) {}
                record Form(String name, Where address, Optional<Integer> age) {}
                @Integration interface M { Customer apply(@Into Customer customer, Form form); }
                """).runs("""
                var customer = new Customer();
                problemsAt(() -> new MImpl().apply(customer, new Form("Bo", new Where("Rome", "x"), Optional.empty())), "address.floor", "age");
                equal("Ada Oslo", customer.name + " " + customer.address.city);
                Address before = customer.address;
                same(customer, new MImpl().apply(customer, new Form("Bo", new Where("Rome", "3"), null)));
                same(before, customer.address);
                equal("Bo Rome 3", customer.name + " " + before.city + " " + before.floor);
                new MImpl().apply(customer, new Form(null, null, null));
                equal(null, customer.address);
                new MImpl().apply(customer, new Form(null, new Where("Bern", "1"), null));
                equal("Bern", customer.address.city);
                """);
    }

    @Test
    void skipNullsHoldsAtEveryDepthEvenWhereAGoalMakesThePart() {
        Program.of(CUSTOMER + """
                record Where(String town, Integer floor) {}
                record Form(String name, @Nullable Integer age, Where address) {}
                @Integration interface M {
                    void patch(Form form, @Into(skipNulls = true) Customer customer);
                    @Field(target = "city", value = "town") Address address(Where where);
                }
                """).runs("""
                var customer = new Customer();
                new MImpl().patch(new Form(null, null, new Where("Rome", null)), customer);
                equal("Ada 36 Rome 2", customer.name + " " + customer.age + " " + customer.address.city + " " + customer.address.floor);
                """);
    }

    @Test
    void aRecordGivesAChangedCopyAndKeepsItsParts() {
        Program.of("""
                class Note { public String text = "old"; public int stars = 5; }
                record Place(String city, int floor) {}
                record Person(String name, Place place, Note note, Optional<String> nick, List<String> tags) {}
                record PlacePatch(String city, Integer floor) {}
                record NotePatch(String text, Integer stars) {}
                record Patch(String name, PlacePatch place, NotePatch note) {}
                @Integration interface M { Person with(Patch patch, @Into(skipNulls = true) Person person); }
                """).runs("""
                var ada = new Person("Ada", new Place("Oslo", 2), new Note(), Optional.of("a"), List.of("t"));
                Person moved = new MImpl().with(new Patch(null, new PlacePatch("Rome", null), new NotePatch("new", null)), ada);
                equal(new Person("Ada", new Place("Rome", 2), moved.note(), Optional.of("a"), List.of("t")), moved);
                equal("old new 5", ada.note().text + " " + moved.note().text + " " + moved.note().stars);
                var homeless = new Person("Bo", null, null, Optional.empty(), null);
                problemsAt(() -> new MImpl().with(new Patch(null, new PlacePatch("Rome", null), null), homeless), "place.floor");
                """);
    }

    @Test
    void aVoidGoalCannotUpdateARecord() {
        Program.of("""
                record A(String x, String y) {}
                @Integration interface M {
                    void update(A from, @Into A to);
                }
                """).fails(110, "void update", "in place", "return A");
    }

    @Test
    void aMapIsAMergePatch() {
        Program.of(CUSTOMER + "@Integration interface M { void merge(Map<String, ?> patch, @Into Customer customer); }")
                .runs("""
                var patch = new HashMap<String, Object>();
                patch.put("email", null);
                patch.put("address", Map.of("floor", 9L));
                var customer = new Customer();
                new MImpl().merge(patch, customer);
                equal("Ada null Oslo 9", customer.name + " " + customer.email + " " + customer.address.city + " " + customer.address.floor);
                problemsAt(() -> new MImpl().merge(Map.of("nmae", "Bo", "address", Map.of("floor", 1.5)), customer), "nmae", "address.floor");
                """);
    }

    @Test
    void flatValuesUpdateAPartAndPlainParametersTheirNamesakes() {
        Program.of(CUSTOMER + """
                record Flat(Optional<String> addressCity, Optional<String> name) {}
                @Integration interface M {
                    void move(Flat flat, @Into Customer customer);
                    void rename(String name, @Into Customer customer);
                    @Field(target = "address.floor", value = "floor") void both(Flat flat, int floor, @Into Customer customer);
                }
                """).runs("""
                var customer = new Customer();
                new MImpl().move(new Flat(Optional.of("Rome"), null), customer);
                new MImpl().rename("Bo", customer);
                equal("Bo Rome 2", customer.name + " " + customer.address.city + " " + customer.address.floor);
                new MImpl().both(null, 7, customer);
                equal("Bo Rome 7", customer.name + " " + customer.address.city + " " + customer.address.floor);
                customer.address = null;
                new MImpl().move(new Flat(null, null), customer);
                new MImpl().move(new Flat(Optional.empty(), null), customer);
                equal(null, customer.address);
                """);
    }

    @Test
    void oneObjectCannotTakeTwoUpdates() {
        Program.of("""
                class Address { public String city; public String zip; }
                class Order { public Address billing; public Address shipping; }
                record Where(String city, String zip) {}
                record Form(Where billing, Where shipping) {}
                @Integration interface M { void update(Form form, @Into Order order); }
                """).runs("""
                var order = new Order();
                order.billing = order.shipping = new Address();
                problemsAt(() -> new MImpl().update(new Form(new Where("A", "1"), new Where("B", "2")), order), "shipping");
                new MImpl().update(new Form(new Where("A", "1"), new Where("A", "1")), order);
                equal("A", order.shipping.city);
                """);
    }

    @Test
    void partsThatPointBackGetTheUpdatedObject() {
        Program.of("""
                class NodeDto { public String n; public NodeDto parent; public NodeDto twin; public List<NodeDto> children; }
                class Node { public String n; public Node parent; public Node twin; public List<Node> children; }
                @Integration interface M { void update(NodeDto dto, @Into Node node); }
                """).runs("""
                var root = new NodeDto();
                var child = new NodeDto();
                child.parent = root;
                root.children = List.of(child);
                root.twin = new NodeDto();
                root.twin.twin = root;
                var node = new Node();
                new MImpl().update(root, node);
                same(node, node.children.get(0).parent);
                same(node, node.twin.twin);
                """);
    }

    @Test
    void aSetterThatThrowsIsAProblemThatKeepsItsSecret() {
        Program.of("""
                class Login { private String pin; public String getPin() { return pin; }
                    public void setPin(String pin) throws Exception { throw new Exception("bad " + pin); } }
                class User { public Login login = new Login(); public int n; }
                record LoginForm(@Sensitive String pin, @Field(ignore = true) int x) {}
                record Form(LoginForm login, int n) {}
                @Integration interface M { void update(Form form, @Into User user); }
                """).runs("""
                saysNothingOf(problemsAt(() -> new MImpl().update(new Form(new LoginForm("1234", 0), 1), new User()), "login.pin"), "1234");
                """);
    }

    @Test
    void misuseIsRefused() {
        Program.of("class A { void f(\n@Into String s) {} }").fails(205, "@Into", "no goal");
        Program.of("@Integration interface M {\nvoid f(List<String> a, @Into List<String> b); }")
                .fails(203, "void f", "no properties");
        Program.of(CUSTOMER + "@Integration interface M {\nString f(Address a, @Into Customer b); }")
                .fails(203, "String f", "not a goal");
        Program.of(
                        CUSTOMER
                                + "record F(@Nullable Integer age) {} @Integration interface M {\nvoid f(F a, @Into Customer b); }")
                .fails(105, "void f", "age");
    }

    @Test
    void aSecretInsideAPartStaysOutOfProblems() {
        Program.of("""
                record Login(String user, @Sensitive String pin) {}
                class Account { public Login getLogin() { return null; } public void setLogin(Login login) { throw new IllegalArgumentException("weak " + login); } }
                record Form(Login login) {}
                @Integration interface M { void update(Form form, @Into Account account); }
                """)
                .runs(
                        "saysNothingOf(problemsAt(() -> new MImpl().update(new Form(new Login(\"a\", \"1234\")), new Account()), \"login\"), \"1234\");");
    }

    @Test
    void aPartHeldTwiceIsNeitherChangedTwiceNorMadeByAccident() {
        Program.of("""
                class Address { public String city; public String zip; }
                class Person { public Address home = new Address(); public Address work; }
                record Flat(String homeCity, String workCity) {}
                record Where(String city, @Field(ignore = true) int n) {}
                record Form(Where home, Where work) {}
                @Integration interface M { void flat(Flat flat, @Into Person p); void form(Form form, @Into Person p); }
                """).runs("""
                var person = new Person();
                var where = new Where("Rome", 0);
                new MImpl().form(new Form(where, where), person);
                notSame(person.home, person.work);
                person.work = person.home;
                problemsAt(() -> new MImpl().flat(new Flat("x", "y"), person), "");
                """);
    }

    @Test
    void aCopyKeepsWhatItDoesNotChangeOrIsRefused() {
        String patch = "record Patch(int n, @Field(ignore = true) int x) {} ";
        Program.of(patch + """
                record Tagged(int n, Set<String> tags) {}
                class Pet { final int n; final String name; Pet(int n, String name) { this.n = n; this.name = name; } }
                @Integration interface M { Tagged tagged(Patch p, @Into Tagged t); Pet pet(Patch p, @Into Pet pet); }
                """).runs("""
                var tags = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
                same(tags, new MImpl().tagged(new Patch(1, 0), new Tagged(0, tags)).tags());
                equal("Rex", new MImpl().pet(new Patch(1, 0), new Pet(0, "Rex")).name);
                says(problemsAt(() -> new MImpl().pet(new Patch(1, 0), new Pet(0, "Rex") {}), ""), "subclass");
                """);
        Program.of(
                        patch
                                + "class User { final int n; private String hash; User(int n) { this.n = n; } } @Integration interface M {\nUser user(Patch p, @Into User u); }")
                .fails(110, "User user", "User.hash");
    }

    @Test
    void aSetterThatOnlyGivesACopyIsAProblem() {
        Program.of("""
                class Hand { private int n; int n() { return n; } Hand n(int n) { var copy = new Hand(); copy.n = n; return copy; } }
                @Integration interface M { void update(int n, @Into Hand hand); }
                """).runs("says(problemsAt(() -> new MImpl().update(1, new Hand()), \"n\"), \"gives a copy\");");
    }

    @Test
    void aPatchSkipsWhatAFunctionMakesNothingOf() {
        Program.of(CUSTOMER + """
                record Form(String first, int n) {}
                record Card(String name, int n) {}
                @Integration interface M {
                    @Field(target = "name", value = ".", via = "full") void patch(Form form, @Into(skipNulls = true) Customer customer);
                    @Field(target = "name", value = ".", via = "full") Card card(Form form, @Into(skipNulls = true) Card card);
                    default String full(Form form) { return form.first(); }
                }
                """).runs("""
                var customer = new Customer();
                new MImpl().patch(new Form(null, 1), customer);
                equal("Ada", customer.name);
                equal(new Card("Ada", 1), new MImpl().card(new Form(null, 1), new Card("Ada", 0)));
                equal(new Card("Bo", 1), new MImpl().card(new Form("Bo", 1), new Card("Ada", 0)));
                """);
    }

    @Test
    void aMissingPartIsMadeAsUsualAndOnlyThenGetsConstants() {
        Program.of("""
                class Parcel { public String to; public int kilos; public String state; }
                class Size { final int w; public int h; Size(int w) { this.w = w; } public void setW(int w) {} }
                class Order { public Parcel parcel; public Size size; }
                record ParcelDto(String to, int kilos) {}
                record SizeDto(int w, int h) {}
                record Form(ParcelDto parcel, SizeDto size) {}
                @Integration interface M {
                    void update(Form form, @Into Order order);
                    @Field(target = "state", constant = "NEW") Parcel parcel(ParcelDto dto);
                }
                """).runs("""
                var order = new Order();
                var form = new Form(new ParcelDto("Oslo", 1), new SizeDto(2, 3));
                new MImpl().update(form, order);
                equal("NEW 2", order.parcel.state + " " + order.size.w);
                order.parcel.state = "SENT";
                new MImpl().update(form, order);
                equal("SENT", order.parcel.state);
                """);
    }

    @Test
    void aSealedSourceIsNotReadAsItsRoot() {
        String types =
                "sealed interface Cmd { int id(); } record Rename(int id, String name) implements Cmd {} record Box(Cmd cmd, int n) {}"
                        + " class E { public int id; public String name; } class Holder { public E cmd; public int n; } ";
        Program.of(types + "@Integration interface M {\nvoid update(Cmd c, @Into E e); }")
                .fails(203, "void update", "sealed");
        Program.of(types + "@Integration interface M {\nvoid update(Box b, @Into(skipNulls = true) Holder h); }")
                .fails(203, "void update", "sealed");
    }
}
