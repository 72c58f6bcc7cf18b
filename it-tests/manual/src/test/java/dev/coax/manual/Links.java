package dev.coax.manual;

import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/** Follows the links between pages, and to the files beside them. */
final class Links {
    private Links() {}

    /** Those that lead to no file or heading, each with its page and line. */
    static List<String> broken(List<Page> pages) {
        Map<Path, Set<String>> anchors = new HashMap<>();
        pages.forEach(page -> anchors.put(page.path(), anchors(page)));
        List<String> broken = new ArrayList<>();
        for (Page page : pages) {
            Page.within(page.document(), Node.class).forEach(node -> {
                URI link = URI.create(destination(node));
                if (!link.isAbsolute()) {
                    Path file = link.getPath().isEmpty()
                            ? page.path()
                            : page.path().resolveSibling(link.getPath()).normalize();
                    if (link.getFragment() == null
                            ? !Files.exists(file)
                            : !anchors.getOrDefault(file, Set.of()).contains(link.getFragment())) {
                        broken.add(page.at(Page.lineOf(node)) + link);
                    }
                }
            });
        }
        return broken;
    }

    private static String destination(Node node) {
        return switch (node) {
            case Link link -> link.getDestination();
            case Image image -> image.getDestination();
            default -> "";
        };
    }

    // As GitHub makes them.
    private static Set<String> anchors(Page page) {
        Set<String> anchors = new HashSet<>();
        Page.within(page.document(), Heading.class).forEach(heading -> {
            String anchor = Page.within(heading, Node.class)
                    .map(Links::text)
                    .collect(joining())
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                    .replace(' ', '-');
            String free = anchor;
            for (int repeat = 1; !anchors.add(free); repeat++) {
                free = anchor + "-" + repeat;
            }
        });
        return anchors;
    }

    private static String text(Node node) {
        return switch (node) {
            case Text text -> text.getLiteral();
            case Code code -> code.getLiteral();
            default -> "";
        };
    }
}
