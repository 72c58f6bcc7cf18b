package dev.coax.json.bind;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FastTokensTest {
    /** fastjson2 has a comparison of its own for each length. */
    @Test
    void aKeyMatchesOnlyIfEveryByteDoes() {
        for (int length = 2; length <= 19; length++) {
            String name = "abcdefghijklmnopqrstuvwxyz".substring(0, length);
            FastTokens.Key key = new FastTokens.Key(name);
            byte[] text = ('"' + name + "\":1234").getBytes(US_ASCII);
            assertThat(new FastTokens(text, 0, text.length).skip(key)).as(name).isTrue();
            for (int at = 0; at < length + 3; at++) {
                byte[] other = text.clone();
                other[at] = 'Z';
                assertThat(new FastTokens(other, 0, other.length).skip(key))
                        .as(new String(other, US_ASCII))
                        .isFalse();
            }
        }
    }
}
