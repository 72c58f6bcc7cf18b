package dev.coax.frameworks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.coax.Integration;
import dev.coax.Into;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openapitools.jackson.nullable.JsonNullable;
import org.openapitools.jackson.nullable.JsonNullableModule;

/** Patches as Jackson reads them. */
class JsonPatchTest {
    record Customer(String name, String email, int age) {}

    record Patch(JsonNullable<String> name, JsonNullable<String> email, JsonNullable<Long> age) {}

    record Wider(JsonNullable<String> name, JsonNullable<String> email, JsonNullable<String> age) {}

    @Integration
    interface Patches {
        Customer apply(Patch patch, @Into Customer customer);

        Wider widen(Patch patch);

        Customer merge(Map<?, ?> patch, @Into Customer customer);
    }

    @Test
    void absentNullAndValueStayApart() throws Exception {
        String json = "{\"email\": null, \"age\": 37}";
        ObjectMapper mapper = new ObjectMapper().registerModule(new JsonNullableModule());
        Patches patches = new JsonPatchTest_PatchesImpl();
        var before = new Customer("Ada", "ada@example.org", 36);
        var after = new Customer("Ada", null, 37);

        assertThat(patches.apply(mapper.readValue(json, Patch.class), before)).isEqualTo(after);
        assertThat(patches.merge(mapper.readValue(json, Map.class), before)).isEqualTo(after);
    }

    @Test
    void theyStayApartFromOnePatchToAnother() {
        var patch = new Patch(JsonNullable.undefined(), JsonNullable.of(null), JsonNullable.of(37L));

        assertThat(new JsonPatchTest_PatchesImpl().widen(patch))
                .isEqualTo(new Wider(JsonNullable.undefined(), JsonNullable.of(null), JsonNullable.of("37")));
    }
}
