package dev.coax.shapes;

import org.junit.jupiter.api.Test;

class JsonNullableTest {
    @Test
    void undefinedAndNullReadAsAbsentAndEveryValueIsWrittenAsDefined() {
        Build.of("""
                record Inner(String a, int b) {}
                record Patch(JsonNullable<String> name, JsonNullable<Long> age, JsonNullable<? extends List<String>> tags, JsonNullable<Inner> inner) {}
                record Plain(Optional<String> name, Integer age, List<Integer> tags, String innerA, Integer innerB) {}
                @Integration interface M {
                    Plain plain(Patch p); Patch patch(Plain p);
                    @SuppressWarnings("coax:dropped") @Field(target = "age", ignore = true) Patch ageless(Plain p);
                }""").runs("""
                M m = new MImpl();
                Plain full = new Plain(Optional.of("n"), 3, List.of(1), "a", 2);
                equal(JsonNullable.of(3L), m.patch(full).age());
                equal(full, m.plain(m.patch(full)));
                Plain none = new Plain(Optional.empty(), null, null, null, null);
                equal(none, m.plain(new Patch(JsonNullable.undefined(), JsonNullable.of(null), null, JsonNullable.undefined())));
                equal(JsonNullable.of(null), m.patch(none).name());
                equal(JsonNullable.undefined(), m.ageless(full).age());
                """);
    }

    @Test
    void itCannotFeedARequiredTarget() {
        Build.of("""
                record Patch(String name, JsonNullable<Integer> age) {}
                record Plain(String name, int age) {}
                @Integration interface M { Plain plain(Patch p); }
                """).fails(105, "age");
    }

    @Test
    void anUpdateKeepsUndefinedNullAndAValueApart() {
        Build.of("""
                record Patch(JsonNullable<String> a, JsonNullable<String> b, JsonNullable<String> c) {}
                record Plain(Integer a, Integer b, Integer c) {}
                @Integration interface M { Plain patch(Patch p, @Into Plain plain); }
                """).runs("""
                Patch patch = new Patch(JsonNullable.undefined(), JsonNullable.of(null), JsonNullable.of("9"));
                equal(new Plain(1, null, 9), new MImpl().patch(patch, new Plain(1, 2, 3)));
                """);
    }
}
