package dev.coax.cli.generate.samples;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Names;
import org.jspecify.annotations.Nullable;

/**
 * Where values were found.
 *
 * @param holder the object that has them, or null for the items
 * @param name words that could name their type
 * @param path for people to read, as {@code issue.labels[]}
 */
record Place(@Nullable Node holder, String name, String path) {
    Place field(Node object, String key) {
        return new Place(object, Names.phrase(key), path.isEmpty() ? key : path + "." + key);
    }

    Place variant(Node family, String tag) {
        return new Place(family, Names.phrase(tag), path);
    }

    Place each() {
        return new Place(holder, English.singular(name), path + "[]");
    }

    /** The values of a map: {@code users_by_id} has users. */
    Place entries() {
        return new Place(holder, English.singular(name.replaceFirst(" by .*", "")), path.isEmpty() ? "*" : path + ".*");
    }

    boolean isElement() {
        return path.endsWith("[]") || path.endsWith("*");
    }

    /** Whether these are the items, or a collection in the only item, and so could be a repository. */
    boolean isOneList() {
        return switch (holder) {
            case null -> true;
            case Node.Family family -> family.places.getFirst().isOneList();
            case Node.Struct struct ->
                struct.count == 1 && struct.places.getFirst().isOneList();
        };
    }

    String lastWord() {
        return name.substring(name.lastIndexOf(' ') + 1);
    }
}
