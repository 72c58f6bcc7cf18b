package dev.coax.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a server's words fit to show: they may echo the credentials, or the record, that it was sent. */
final class Redaction {
    /** Servers cut what they echo, so any run of this many characters of a secret is masked. */
    private static final int RUN = 8;

    private static final int MOST_SECRETS = 256;
    private static final int LONGEST = 220;
    private static final Set<String> CODES = Set.of("code", "errorCode", "statusCode", "category", "error");

    private final SequencedSet<String> secrets = new LinkedHashSet<>();

    private final Set<String> lasting = new LinkedHashSet<>();

    /** Masks a secret for good. */
    synchronized void keep(String secret) {
        lasting.add(secret);
    }

    /** Masks a secret that is in use, until many others have been. */
    synchronized void add(String secret) {
        secrets.addLast(secret);
        if (secrets.size() > MOST_SECRETS) {
            secrets.removeFirst();
        }
    }

    String mask(String text) {
        return without(text, credentialsIn(text));
    }

    private synchronized BitSet credentialsIn(String text) {
        BitSet hidden = new BitSet();
        for (String secret : Stream.concat(lasting.stream(), secrets.stream())
                .filter(it -> !it.isEmpty())
                .toList()) {
            for (String spelling : List.of(secret, Urls.escape(secret))) {
                int run = Math.min(RUN, spelling.length());
                for (int i = 0; i + run <= spelling.length(); i++) {
                    String part = spelling.substring(i, i + run);
                    for (int at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
                        hidden.set(at, at + run);
                    }
                }
            }
        }
        return hidden;
    }

    /** Where a value stands as words of its own. A long one may have been cut. */
    private static void hide(String value, String text, BitSet hidden) {
        String head = value.substring(0, Math.min(value.length(), 2 * RUN));
        for (int at = text.indexOf(head); at >= 0; at = text.indexOf(head, at + 1)) {
            int length = head.length();
            while (length < value.length() && text.regionMatches(at + length, value, length, 1)) {
                length++;
            }
            if (length >= RUN || !(isInWord(text, at - 1) || isInWord(text, at + length))) {
                hidden.set(at, at + length);
            }
        }
    }

    private static boolean isInWord(String text, int at) {
        return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
    }

    private static String without(String text, BitSet hidden) {
        StringBuilder shown = new StringBuilder();
        int done = 0;
        for (int at = hidden.nextSetBit(0); at >= 0; at = hidden.nextSetBit(done)) {
            shown.append(text, done, at).append("***");
            done = hidden.nextClearBit(at);
        }
        return shown.append(text, done, text.length()).toString();
    }

    /** Text from a server, as one short line. */
    String line(String text) {
        return line(text, Stream.empty());
    }

    private String line(String text, Stream<String> values) {
        String start = text.substring(0, Math.min(text.length(), 8 * LONGEST));
        BitSet hidden = credentialsIn(start);
        values.map(String::strip)
                .filter(value -> !value.isEmpty())
                .distinct()
                .forEach(value -> hide(value, start, hidden));
        String line = without(start, hidden).replaceAll("[\\p{Cc}\\p{Z}]+", " ").strip();
        return line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line;
    }

    /**
     * An error's body, without the values that were sent: the system that they came from may hold them sensitive. JSON
     * loses its escapes, which could hide something from the mask.
     */
    String quote(byte[] body, Request request) {
        Node json = Node.parse(body);
        return line(
                json == null ? new String(body, UTF_8) : plain(json, 0),
                Stream.ofNullable(request.body()).flatMap(Node::texts));
    }

    /** Only the codes in an error's body, and none that the request held. */
    String codes(byte[] body, Request request) {
        Node json = Node.parse(body);
        String sent =
                request.url() + (request.body() == null ? "" : request.body().json());
        return line(Stream.ofNullable(json)
                .flatMap(node -> codes(node, 0))
                .filter(code -> code.matches("[a-z]+(_[a-z]+){1,6}|[A-Z]+(_[A-Z]+){1,6}") && !sent.contains(code))
                .distinct()
                .collect(Collectors.joining(", ")));
    }

    private static Stream<String> codes(Node node, int depth) {
        return depth > 3
                ? Stream.empty()
                : Stream.concat(
                        CODES.stream()
                                .sorted()
                                .flatMap(key -> Stream.ofNullable(node.get(key).text())),
                        Stream.concat(node.elements().stream(), Stream.of(node.get("error"), node.get("errors")))
                                .flatMap(child -> codes(child, depth + 1)));
    }

    private static String plain(Node node, int depth) {
        String text = node.text();
        if (text != null || depth > 5) {
            return text == null ? "..." : text;
        }
        String parts = Stream.concat(
                        node.elements().stream().map(element -> plain(element, depth + 1)),
                        node.members().entrySet().stream()
                                .filter(member -> member.getValue().saysSomething())
                                .map(member -> member.getKey() + ": " + plain(member.getValue(), depth + 1)))
                .limit(LONGEST)
                .collect(Collectors.joining(", "));
        return depth > 0 && node.isObject() ? '{' + parts + '}' : parts;
    }
}
