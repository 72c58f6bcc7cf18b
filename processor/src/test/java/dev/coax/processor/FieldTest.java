package dev.coax.processor;

import org.junit.jupiter.api.Test;

/** Tier 1: the options of {@code @Field}. */
class FieldTest {
    @Test
    void aPropertysAnnotationServesBothDirections() {
        Program.of("""
                record Address(String city, String zip) {}
                record Person(String name, Address address, LocalDate born, Instant seen, String email, int seats, String kind, String secret) {}
                @Coerces(to = Person.class, from = Person.class)
                @Field(value = "kind", constant = "lead") @Field(value = "secret", ignore = true)
                record Dto(@Field("name") String label, @Field("address.city") String town, @Field("address.zip") int postcode,
                    @Field(format = "dd.MM.yyyy") String born, @Field(zone = "Europe/Berlin") LocalDateTime seen,
                    @Field(via = "lower", back = "upper") String email, @Field(orElse = "1") Optional<Integer> seats,
                    @Field(constant = "") String origin, @Field(ignore = true) String etag) {
                  static String lower(String s) { return s.toLowerCase(Locale.ROOT); }
                  static String upper(String s) { return s.toUpperCase(Locale.ROOT); }
                }
                """).runs("""
                var person = new Person("Ida", new Address("Ulm", "89"), LocalDate.of(1990, 4, 3), Instant.parse("2024-01-01T11:00:00Z"), "i@x", 1, "lead", null);
                var noon = LocalDateTime.of(2024, 1, 1, 12, 0);
                equal(person, DtoCoercions.toPerson(new Dto("Ida", "Ulm", 89, "03.04.1990", noon, "I@x", Optional.empty(), "x", "y")));
                equal(new Dto("Ida", "Ulm", 89, "03.04.1990", noon, "I@X", Optional.of(1), "", null), DtoCoercions.fromPerson(person));
                problemsAt(() -> DtoCoercions.toPerson(new Dto("", "", 0, "31.02.1990", LocalDateTime.of(2024, 3, 31, 2, 30), "", null, "", "")), "born", "seen");
                problemsAt(() -> DtoCoercions.fromPerson(new Person("Ida", null, null, null, null, 1, null, null)), "address.zip");
                """);
    }

    @Test
    void ofChoosesAmongCounterparts() {
        Program.of("""
                record A(String first, int n) {}
                record B(String second, int n) {}
                @Coerces(to = {A.class, B.class}, from = B.class)
                record Dto(@Field(value = "first", of = A.class) @Field(value = "second", of = B.class) String text, int n) {}
                """).runs("""
                equal(new A("t", 1), DtoCoercions.toA(new Dto("t", 1)));
                equal(new Dto("t", 1), DtoCoercions.fromB(DtoCoercions.toB(new Dto("t", 1))));
                """);
    }

    @Test
    void anOntologyClassMayCarryTheConversion() {
        Program.of("""
                record Dto(@Identifier String id, String label, String years) {}
                @Coerces(to = Dto.class, from = Dto.class) record Person(@Identifier @Field("label") String name, @Field("years") int age) {}
                """).runs("""
                equal(new Dto(null, "Ida", "4"), PersonCoercions.toDto(new Person("Ida", 4)));
                equal(new Person("Ida", 4), PersonCoercions.fromDto(new Dto("7", "Ida", "4")));
                """);
    }

    @Test
    void theWholeSourceBuildsANestedObjectAndSpreadsBack() {
        Program.of("""
                record Address(String city, String zip) {}
                record Flat(String name, String city, String zip) {}
                @Coerces(to = Flat.class, from = Flat.class) record Person(String name, @Field(".") Address address) {}
                record Card(String line, Address address) {}
                @Integration interface M {
                  @Field(target = "address", value = ".") @Field(target = "line", value = ".", via = "line") Card card(Flat f);
                  @Field(target = "address.zip", constant = "0") @Field(target = "line", value = "name") @Field(value = "address.zip", ignore = true) Card blank(Person p);
                  static String line(Flat f) { return f.name() + ", " + f.city(); }
                }
                """).runs("""
                var flat = new Flat("Ida", "Ulm", "89");
                var person = new Person("Ida", new Address("Ulm", "89"));
                equal(person, PersonCoercions.fromFlat(flat));
                equal(flat, PersonCoercions.toFlat(person));
                equal(new Card("Ida, Ulm", person.address()), new MImpl().card(flat));
                equal(new Card("Ida", new Address("Ulm", "0")), new MImpl().blank(person));
                equal(new Card("Ida", null), new MImpl().blank(new Person("Ida", null)));
                """);
    }

    @Test
    void optionsReachTheElementsOfCollections() {
        Program.of("""
                record A(List<String> days, List<String> tags, List<Optional<Integer>> counts, @Nullable List<String> notes, Optional<String> when) {}
                record B(List<LocalDate> days, Set<String> tags, int[] counts, @NonNull List<String> notes, LocalDate when) {}
                @Integration interface M {
                  @Field(target = "days", format = "d/M/yyyy") @Field(target = "tags", via = "String.strip") @Field(target = "counts", orElse = "-1")
                  @Field(target = "notes", orElse = "[]") @Field(target = "when", format = "d/M/yyyy", orElse = "2/1/2000")
                  B convert(A a);
                }
                """).runs("""
                B b = new MImpl().convert(new A(List.of("3/4/2020"), List.of(" t "), List.of(Optional.of(2), Optional.empty()), null, Optional.empty()));
                equal("[2020-04-03] [t] [2, -1] [] 2000-01-02", b.days() + " " + b.tags() + " " + Arrays.toString(b.counts()) + " " + b.notes() + " " + b.when());
                """);
    }

    @Test
    void constantsOfEveryKindStayWhatTheyAre() {
        Program.of("""
                enum Tier { FREE, PRO_PLUS }
                record Tag(String text) { @Coerces Tag {} }
                record A(String name) {}
                record B(String name, String text, char c, byte b, Long l, float f, double d, boolean on, Tier tier, BigDecimal rate, Optional<Integer> n, Tag tag) {}
                @Integration interface M {
                  @Field(target = "text", constant = "\\"); // $L \\\\u000a */ é\\n") @Field(target = "c", constant = "'") @Field(target = "b", constant = "-3")
                  @Field(target = "l", constant = "5000000000") @Field(target = "f", constant = "0.5") @Field(target = "d", constant = "1e3")
                  @Field(target = "on", constant = "yes") @Field(target = "tier", constant = "pro plus") @Field(target = "rate", constant = "1.50")
                  @Field(target = "n", constant = "2") @Field(target = "tag", constant = "t")
                  B convert(A a);
                }
                """).runs("""
                equal(new B("n", "\\"); // $L \\\\u000a */ é\\n", '\\'', (byte) -3, 5000000000L, 0.5f, 1000, true, Tier.PRO_PLUS, new BigDecimal("1.50"), Optional.of(2), new Tag("t")),
                    new MImpl().convert(new A("n")));
                """);
    }

    @Test
    void aGoalsAnnotationWithNoTargetSpeaksOfTheWholeResult() {
        Program.of("""
                record A(String x, int n) {}
                record B(String x, int n) {}
                @Integration interface M {
                  @Field(format = "yyyyMMdd") LocalDate day(String s);
                  @Field(orElse = "7") int count(Optional<Long> n);
                  @Field(via = "louder") B loud(A a);
                  @Field(value = "x", via = "size") long size(A a);
                  @Field(constant = "1.5") BigDecimal rate(A a);
                  static A louder(A a) { return new A(a.x() + "!", a.n()); }
                  static int size(String s) { return s.length(); }
                }
                """).runs("""
                var m = new MImpl();
                equal(LocalDate.of(2020, 1, 2), m.day("20200102"));
                equal(List.of(7, 3), List.of(m.count(Optional.empty()), m.count(Optional.of(3L))));
                equal(new B("a!", 1), m.loud(new A("a", 1)));
                equal(3L, m.size(new A("abc", 1)));
                problemsAt(() -> m.size(new A(null, 1)), "x");
                equal(new BigDecimal("1.5"), m.rate(new A("", 0)));
                """);
    }

    @Test
    void aRuleSettlesATimeThatTheZoneRepeats() {
        Program.of("""
                @Integration interface M {
                  @Field(zone = "Europe/Berlin", clockChange = Field.ClockChange.LATER) Instant later(LocalDateTime t);
                }
                """)
                .runs(
                        "equal(Instant.parse(\"2024-10-27T01:30:00Z\"), new MImpl().later(LocalDateTime.of(2024, 10, 27, 2, 30)));");
    }

    @Test
    void orElseServesOnlyTheDirectionThatLacksTheValueAndFillsNestedObjects() {
        Program.of("""
                record Owner(String name, String kind) {}
                record Pet(String nick, Owner owner) {}
                @Coerces(to = Pet.class, from = Pet.class) @Field(value = "owner.kind", constant = "person")
                record Dto(@Field(orElse = "none") Optional<String> nick, @Field(value = "owner.name", orElse = "nobody") @Nullable String keeper) {}
                """).runs("""
                equal(new Pet("none", new Owner("nobody", "person")), DtoCoercions.toPet(new Dto(Optional.empty(), null)));
                equal(new Dto(Optional.empty(), null), DtoCoercions.fromPet(new Pet(null, null)));
                """);
    }

    @Test
    void theUsersOwnConversionsServeLiteralsIgnoredPartsAndVia() {
        Program.of("""
                enum Size { SMALL, LARGE; @Coerces static Size of(String code) { return code.equals("small") ? LARGE : SMALL; } }
                record In(int a, int b) { @Coerces Out flip() { return new Out(b, a); } }
                record Out(int a, int b) {}
                record A(In in, String text) {}
                record B(Out in, Size size, LocalDate day) {}
                @Integration interface M {
                  @Field(value = "in.b", ignore = true) @Field(target = "size", constant = "small") @Field(target = "day", value = "text", via = "german")
                  B convert(A a);
                  @Field(format = "d.M.yyyy") LocalDate german(String s);
                  LocalDate iso(String s);
                }
                """)
                .runs(
                        "equal(new B(new Out(2, 1), Size.LARGE, LocalDate.of(2020, 2, 1)), new MImpl().convert(new A(new In(1, 2), \"1.2.2020\")));");
    }
}
