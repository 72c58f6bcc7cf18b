package dev.coax.infer.count;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.infer.Addend;
import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import dev.coax.infer.Summary;
import dev.coax.infer.TextFormat;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the quick checks to the JDK, on texts that are one or two characters away from a format. */
class FormatsTest {
    private static final List<String> STEMS = List.of(
            "2024-02-29",
            "1900-02-28T23:59:59",
            "2024-12-31T10:15:30Z",
            "0000-01-31T10:15:30.120Z",
            "2024-04-30T10:15:30.000001+18:00",
            "2024-04-30T10:15:30-01:00",
            "123e4567-e89b-12d3-a456-426614174000",
            "https://example.org:80/a%20b?c=d#e",
            "http://a");
    private static final String NOISE = "00112345699-+:.TZ /%#@[{hAfé٣";
    private static final Pattern TIME =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\d(T\\d\\d:\\d\\d:\\d\\d(\\.\\d{1,9})?(Z|[-+]\\d\\d:\\d\\d)?)?");
    private static final Pattern HEX = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern WEB = Pattern.compile("https?://[\\w.-]+(:\\d*)?([/?#][!-~&&[^\\[\\]]]*)?");

    @Test
    void everyCharacterIsJudgedInAHostAndInAPath() {
        for (char c = 0; c < 256; c++) {
            for (String text : List.of(
                    "http://exa" + c + "mple.org/some/long/path", "http://example.org/so" + c + "me/long/path")) {
                byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
                assertThat(Formats.of(bytes, 0, bytes.length)).as(text).isEqualTo(byTheJdk(text));
            }
        }
    }

    @Test
    void theJdkAgrees() {
        Random random = new Random(1);
        Set<Spelling> met = new HashSet<>();
        StringBuilder texts = new StringBuilder();
        Map<TextFormat, Long> formats = new HashMap<>();
        for (int round = 0; round < 40_000; round++) {
            StringBuilder text = new StringBuilder(STEMS.get(round % STEMS.size()));
            for (int edits = random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                String noise = random.nextInt(6) == 0 ? "" : "" + NOISE.charAt(random.nextInt(NOISE.length()));
                text.replace(at, at + (random.nextInt(6) == 0 ? 0 : 1), noise);
            }
            byte[] bytes = ("x" + text).getBytes(StandardCharsets.UTF_8);
            Spelling found = Formats.of(bytes, 1, bytes.length - 1);
            assertThat(found).as(text::toString).isEqualTo(byTheJdk(text.toString()));
            met.add(found);
            texts.append('"').append(text).append("\"\n");
            if (found != null) {
                formats.merge(found.format, 1L, Long::sum);
            }
        }
        assertThat(met).containsAll(Spelling.ALL);
        Summary all = Inference.by(Equivalence.KIND)
                .of(new ByteArrayInputStream(texts.toString().getBytes(StandardCharsets.UTF_8)), "texts");
        assertThat(all.type().only(Addend.Str.class).getFirst().formats()).isEqualTo(formats);
    }

    private static Spelling byTheJdk(String text) {
        try {
            if (HEX.matcher(text).matches()) {
                return UUID.fromString(text).toString().equals(text) ? Spelling.UUID : Spelling.IRREGULAR_UUID;
            }
            if (WEB.matcher(text).matches()) {
                return URI.create(text).isAbsolute() ? Spelling.URL : null;
            }
            Matcher time = TIME.matcher(text);
            if (!time.matches()) {
                return null;
            }
            if (time.group(3) == null) {
                boolean isDate = time.group(1) == null;
                var _ = LocalDateTime.parse(isDate ? text + "T00:00" : text);
                Spelling local = text.contains(".") ? Spelling.IRREGULAR_LOCAL : Spelling.LOCAL_DATE_TIME;
                return isDate ? Spelling.DATE : local;
            }
            String printed = OffsetDateTime.parse(text).toInstant().toString();
            if (!text.endsWith("Z")) {
                boolean isRegular = !text.contains(".") && !text.endsWith("00:00");
                return isRegular ? Spelling.INSTANT_WITH_OFFSET : Spelling.IRREGULAR_WITH_OFFSET;
            }
            return printed.equals(text) ? Spelling.INSTANT : Spelling.IRREGULAR_INSTANT;
        } catch (DateTimeParseException | IllegalArgumentException _) {
            return null;
        }
    }
}
