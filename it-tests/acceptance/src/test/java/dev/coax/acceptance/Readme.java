package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A section of the README, from which a test takes what a user would copy. */
record Readme(String section) {
    static Readme section(String heading) throws IOException {
        String page = Files.readString(Checkout.existing("README.md"));
        return new Readme(first("(?ms)^## " + heading + "$(.*?)^## ", page));
    }

    /** The first block with this label. */
    String block(String label) {
        return first("(?ms)^```" + label + "$\\R(.*?)^```", section);
    }

    /** The arguments of the first command that the prose gives for a program. */
    List<String> arguments(String program) {
        return List.of(first("run `" + program + " (.*?)`", section).split(" "));
    }

    private static String first(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        assertThat(matcher.find()).as("the README has %s", pattern).isTrue();
        return matcher.group(1);
    }
}
