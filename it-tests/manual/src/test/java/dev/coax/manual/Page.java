package dev.coax.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A Markdown file. */
record Page(Path path, Node document) {
    static final Path CHECKOUT = Path.of("../..").toAbsolutePath().normalize();

    /** A block of code, whose text starts on this line of its page. */
    record Fence(List<String> labels, int line, String text) {
        boolean is(String label) {
            return labels.stream().anyMatch(label::equalsIgnoreCase);
        }

        /** It quotes what a generator writes. */
        boolean isGenerated() {
            return is("java") && is("generated");
        }

        /** It is an example's own code. */
        boolean isSource() {
            return is("java") && !isGenerated();
        }
    }

    static Page read(Path path) throws IOException {
        Parser parser = Parser.builder()
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .build();
        return new Page(path, parser.parse(Files.readString(path)));
    }

    /** The pages at the top of a folder and in its {@code docs}. */
    static List<Page> allIn(Path root) throws IOException {
        List<Page> pages = new ArrayList<>();
        try (Stream<Path> top = Files.list(root);
                Stream<Path> docs = Files.walk(root.resolve("docs"))) {
            for (Path path : Stream.concat(top, docs).sorted().toList()) {
                if (path.toString().endsWith(".md")) {
                    pages.add(read(path));
                }
            }
        }
        return pages;
    }

    static int lineOf(Node node) {
        return node.getSourceSpans().getFirst().getLineIndex() + 1;
    }

    /** The nodes of a type in or below this one, in order. */
    static <T extends Node> Stream<T> within(Node node, Class<T> type) {
        Stream<T> below = Stream.iterate(node.getFirstChild(), child -> child != null, Node::getNext)
                .flatMap(child -> within(child, type));
        return type.isInstance(node) ? Stream.concat(Stream.of(type.cast(node)), below) : below;
    }

    String fileName() {
        return path.getFileName().toString();
    }

    /** The name of its context, without {@code .java}. */
    String name() {
        return fileName().replaceFirst("\\.md$", "");
    }

    String packageName() {
        return "page_" + name().toLowerCase(Locale.ROOT).replaceAll("\\W", "_");
    }

    String at(long line) {
        return fileName() + ":" + line + ": ";
    }

    List<Fence> fences() {
        return within(document, FencedCodeBlock.class)
                .map(block -> new Fence(List.of(block.getInfo().split(" +")), lineOf(block) + 1, block.getLiteral()))
                .toList();
    }

    /** The fence that follows this one, if it has that label. */
    Optional<Fence> after(Fence fence, String label) {
        return fences().stream()
                .filter(other -> other.line() > fence.line())
                .findFirst()
                .filter(next -> next.is(label));
    }
}
