package dev.coax.http;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Ids;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How the messages of one resource lie in its requests and replies. */
final class Wire<T> {
    final Routes routes;
    final Shape<T> shape;
    final Client client;
    final List<String> idKeys;

    /** Whether records are known to have ids, so that a reply without one is at fault. */
    final boolean hasIds;

    Wire(Routes routes, Shape<T> shape, boolean isDiscreet) {
        this.routes = routes;
        this.shape = shape;
        client = new Client(routes.api, isDiscreet);
        List<String> declared = routes.idKeys.isEmpty() ? shape.idKeys() : routes.idKeys;
        hasIds = !declared.isEmpty();
        idKeys = hasIds ? declared : List.of("id");
    }

    @Nullable
    String idOf(Node record) {
        @Nullable String[] parts = new String[idKeys.size()];
        for (int i = 0; i < parts.length; i++) {
            String part = member(record, idKeys.get(i)).text();
            // The id must be spelled as the connector spells it.
            parts[i] = part != null && shape.isUuid(idKeys.get(i)) ? part.toLowerCase(Locale.ROOT) : part;
        }
        return Ids.join(parts);
    }

    /** The value under a key of a record, nested or not. Salesforce spells {@code Id} as {@code id} in some replies. */
    Node member(Node record, String key) {
        if (record.has(key)) {
            return record.get(key);
        }
        if (routes.nest != null && record.get(routes.nest).has(key)) {
            return record.get(routes.nest).get(key);
        }
        return key.equalsIgnoreCase("id") ? record.get("id") : Node.NULL;
    }

    boolean has(Node record, String key) {
        return record.has(key)
                || (routes.nest != null && record.get(routes.nest).has(key));
    }

    /** The record as the message has it. Where a key is both nested and not, the nested one is the property. */
    Node flat(Node record) {
        String nest = routes.nest;
        if (nest == null || !record.get(nest).isObject()) {
            return record;
        }
        if (record.repeatsKey() || record.get(nest).repeatsKey()) {
            throw Unsendable.because("A key is given twice");
        }
        Map<String, Node> members = record.members();
        members.remove(nest);
        record.get(nest).members().forEach((key, value) -> {
            if (!idKeys.contains(key) || !record.has(key)) {
                members.put(key, value);
            }
        });
        return Node.of(members);
    }

    /** The members as the API takes them. */
    Map<String, Node> nested(Map<String, Node> members) {
        if (routes.nest == null) {
            return members;
        }
        Map<String, Node> inner = new LinkedHashMap<>(members);
        Map<String, Node> outer = new LinkedHashMap<>(members);
        inner.keySet().removeAll(idKeys);
        outer.keySet().retainAll(idKeys);
        outer.put(routes.nest, Node.of(inner));
        return outer;
    }

    /** The record in the reply about one, or null. */
    Node recordIn(Reply reply) {
        Node json = reply.json();
        return json == null ? Node.NULL : json.at(routes.recordPointer);
    }

    /** The id in a reply's {@code Location}, if that is where the record would be read. */
    @Nullable
    String idInLocation(Reply reply) {
        String location = reply.header("Location");
        Endpoint get = routes.get;
        if (location == null || get == null || idKeys.size() != 1) {
            return null;
        }
        try {
            String path = String.valueOf(URI.create(location).getPath());
            String id = path.replaceFirst("/$", "").replaceFirst("(?s).*/", "");
            Request read = get.fill(routes.api.base, values(id, Map.of()));
            return path.equals(read.url().getPath()) && read.url().getRawQuery() == null
                    ? idOf(Node.of(Map.of(idKeys.getFirst(), Node.of(id))))
                    : null;
        } catch (IllegalArgumentException | CoercionException _) {
            return null;
        }
    }

    /** The values of the placeholders for a record with this id and these members. */
    Function<String, @Nullable String> values(@Nullable String id, Map<String, Node> members) {
        return name -> {
            int part = shape.idProperties.indexOf(name);
            if (id != null && part >= 0) {
                return parts(id, shape.idProperties.size()).get(part);
            }
            return id != null && name.equals("id")
                    ? id
                    : members.getOrDefault(shape.key(name), Node.NULL).text();
        };
    }

    static List<String> parts(String id, int count) {
        try {
            return Ids.split(id, count);
        } catch (IllegalArgumentException e) {
            throw Unsendable.at("id", String.valueOf(e.getMessage()));
        }
    }

    /** The stored record with this id, or {@code null} if there is none. */
    @Nullable
    Reply fetch(Endpoint get, String id, Map<String, Node> members) {
        Reply reply = client.readUnless(get.fill(routes.api.base, values(id, members)), Reply.GONE);
        if (reply == null) {
            return null;
        }
        Node record = reply.requireJson().at(routes.recordPointer);
        if (!record.isObject()) {
            throw new ApiException(get + " answered with no record (see recordAt)");
        }
        // Stripe answers for a deleted record with a stub.
        boolean isStub =
                "true".equals(record.get("deleted").text()) && record.members().size() <= 3;
        return isStub && !shape.properties.contains("deleted") ? null : reply;
    }
}
