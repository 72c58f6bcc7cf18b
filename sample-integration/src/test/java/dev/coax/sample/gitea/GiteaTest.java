package dev.coax.sample.gitea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.sample.tracker.Issue;
import dev.coax.sample.tracker.State;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GiteaTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "ends in a return\r", "quotes\n\n---\nFirst posted by bo at https://hub.example/2"})
    void readsBackWhatItPutsUnderAText(String text) {
        String body =
                Footer.body(new Issue("https://hub.example/1", "bot[bot]", text, "Title", State.OPEN, List.of(), null));

        assertThat(Footer.text(body)).isEqualTo(text);
        assertThat(Footer.author(body)).contains("bot[bot]");
        assertThat(Footer.origin(body)).contains("https://hub.example/1");
    }

    @Test
    void refusesATitleThatGiteaWouldCutOff() {
        assertThat(Spellings.title("🎵".repeat(255))).hasSize(510);
        assertThatThrownBy(() -> Spellings.title("x".repeat(256))).hasMessageContaining("255");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gitea.example/o/n", "https://gitea.example/o", "https://bo:sesame@gitea.example/o/n"})
    void refusesAUrlThatIsNoRepositorys(String page) {
        assertThatThrownBy(() -> Gitea.api(page, "token"))
                .hasMessageContaining("OWNER/NAME")
                .hasMessageNotContaining("sesame");
    }
}
