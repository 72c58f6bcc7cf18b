package dev.coax.warehouse.engine;

import dev.coax.query.engine.Logic;
import dev.coax.query.engine.Members;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.PerRecordReads;
import dev.coax.runtime.Problem;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.spi.Scanned;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the sources into piles of records. The objects inside a message wait in a queue, so depth costs no stack. */
final class Landing {
    private final Schema schema;
    private final List<Pile> piles;
    private final Places places;
    private final Faults faults;
    final SystemIds ids = new SystemIds();
    private final Map<String, Dock> docks = new HashMap<>();
    private final Map<Pile, IdentityHashMap<Object, Integer>> objects = new HashMap<>();
    private final Queue<Inner> waiting = new ArrayDeque<>();
    private int ordinal;

    /** An object that a record's link leads to. */
    private record Inner(Dock dock, Object object, int message, Ints link, int record) {}

    /** What is done with a value that was read, once its record has a number. */
    private interface Sequel {
        void follow(Object value, int record, int message);
    }

    Landing(Schema schema, List<Pile> piles, Places places, Faults faults) {
        this.schema = schema;
        this.piles = piles;
        this.places = places;
        this.faults = faults;
        schema.landers.forEach((name, lander) -> docks.put(name, new Dock(lander)));
        docks.values().forEach(Dock::prepare);
    }

    void run() {
        for (Intake<?> source : schema.sources) {
            read(source);
            piles.forEach(Pile::endSource);
        }
        ids.resolve(faults);
        for (Pile pile : piles) {
            for (Attribute link : pile.kind.links) {
                Ints firsts = pileOf(schema.target(link)).firsts;
                Ints leads = pile.links.get(link.index);
                for (int record = 0; record < leads.size(); record++) {
                    leads.set(record, leads.get(record) < 0 ? -1 : firsts.get(leads.get(record)));
                }
            }
        }
    }

    private Pile pileOf(Kind kind) {
        return piles.get(kind.index);
    }

    private Dock dock(String name) {
        return Objects.requireNonNull(docks.get(name));
    }

    @SuppressWarnings("unchecked") // A repository's optional interfaces are of the messages that it holds.
    private <M> void read(Intake<M> source) {
        ordinal = 0;
        Gate<M> gate = new Gate<>(source);
        boolean hidesPlace = gate.roots.getFirst().lander.hasSecretId && !(source.repository instanceof Scanned<?>);
        Consumer<Unreadable> unreadable = record -> faults.add(source, ++ordinal, record, hidesPlace);
        if (source.repository instanceof Scanned<?> scanned) {
            try (Stream<Scanned.Found<M>> all = ((Scanned<M>) scanned).scan(unreadable)) {
                all.forEachOrdered(found -> gate.land(found.message(), places.inFile(source.name, found.position())));
            }
            return;
        }

        try (Stream<M> all = source.repository instanceof PerRecordReads<?> reads
                ? ((PerRecordReads<M>) reads).pull(unreadable)
                : source.repository.pull()) {
            all.forEachOrdered(gate::landNext);
        }
    }

    /** Lands some messages of a source. The ids that they name are left unresolved. */
    @SuppressWarnings("unchecked") // They are the source's own.
    <M> void read(Intake<M> source, List<?> messages, Runnable afterEach) {
        Gate<M> gate = new Gate<>(source);
        for (Object message : messages) {
            gate.landNext((M) message);
            afterEach.run();
        }
    }

    /** Where the messages of one source come in. */
    private final class Gate<M> {
        final List<Dock> roots;
        private final List<Reader<M>> readers;
        private final String source;

        Gate(Intake<M> source) {
            this.source = source.name;
            roots = source.landers.keySet().stream().map(Landing.this::dock).toList();
            readers = List.copyOf(source.landers.values());
        }

        /** Lands a message that has no place but its order. */
        void landNext(@Nullable M message) {
            land(message, places.inOrder(source, ++ordinal, roots.getFirst().named()));
        }

        void land(@Nullable M message, int number) {
            for (int i = 0; i < roots.size(); i++) {
                Object object = message == null ? null : read(readers.get(i), message, number);
                if (object != null) {
                    roots.get(i).add(object, number);
                } else {
                    places.unlanded();
                    if (!faults.isBad(number)) {
                        faults.add(number, new Problem("", null, "It gives no " + roots.get(i).pile.kind.name));
                    }
                }
            }
            for (Inner inner = waiting.poll(); inner != null; inner = waiting.poll()) {
                inner.link().set(inner.record(), inner.dock().reach(inner.object(), inner.message()));
            }
        }
    }

    private <M> @Nullable Object read(Reader<M> reader, M object, int message) {
        try {
            return reader.read(object);
        } catch (CoercionException e) {
            e.problems().forEach(problem -> faults.add(message, problem));
            return null;
        }
    }

    /** A lander at work. */
    private final class Dock {
        final Lander<Object> lander;
        final Pile pile;
        private final List<Reader<Object>> readers;
        /** By part: its cell, or -1. */
        private final int[] targets;

        private final @Nullable Sequel[] sequels;
        private final @Nullable IdentityHashMap<Object, Integer> seen;

        @SuppressWarnings("unchecked") // The build has matched each lander with what it is given.
        Dock(Lander<?> lander) {
            this.lander = (Lander<Object>) lander;
            pile = pileOf(lander.kind);
            readers = this.lander.parts.stream().map(Lander.Part::reader).toList();
            targets = lander.parts.stream().mapToInt(this::cellOf).toArray();
            sequels = new Sequel[targets.length];
            seen = lander.isShared ? objects.computeIfAbsent(pile, _ -> new IdentityHashMap<>()) : null;
        }

        private int cellOf(Lander.Part<?> part) {
            return switch (part.role()) {
                case CELL -> pile.kind.cells.indexOf(part.name());
                case ID -> pile.kind.idCell();
                case LINK_BY_ID -> pile.kind.idCell(pile.kind.attribute(part.name()).index);
                default -> -1;
            };
        }

        /** Its pile, if the ids there may name the places of messages. */
        @Nullable
        Pile named() {
            return lander.hasId && !lander.hasSecretId ? pile : null;
        }

        void prepare() {
            Arrays.setAll(sequels, i -> sequel(lander.parts.get(i)));
        }

        /** The record of an object inside a message. One that is shared stands or falls by itself. */
        int reach(Object object, int message) {
            Integer known = seen == null ? null : seen.get(object);
            return known != null ? known : add(object, seen == null ? message : places.beside());
        }

        int add(Object object, int message) {
            // New arrays cost less than the collector's barrier on each store into old ones.
            @Nullable Object[] cells = pile.emptyCells();
            @Nullable Object[] values = new Object[targets.length];
            int firstId = pile.kind.idCell();
            for (int i = 0; i < values.length; i++) {
                Object value = read(readers.get(i), object, message);
                values[i] = targets[i] >= firstId ? SystemIds.canonical(value) : value;
                if (targets[i] >= 0) {
                    cells[targets[i]] = values[i];
                }
            }
            int record = pile.add(cells, message);
            if (seen != null) {
                pile.firsts.set(record, seen.computeIfAbsent(object, _ -> record));
            }
            for (int i = 0; i < values.length; i++) {
                Sequel sequel = sequels[i];
                Object value = values[i];
                if (sequel != null && value != null) {
                    sequel.follow(value, record, message);
                }
            }
            return record;
        }

        private @Nullable Sequel sequel(Lander.Part<?> part) {
            return switch (part.role()) {
                case CELL -> null;
                case ID -> {
                    Ints owners = ids.owners(pile, part.other());
                    yield (_, record, _) -> owners.add(record);
                }
                case LINK_BY_ID -> byId(pile, pile.kind.attribute(part.name()), part);
                case LINK_TO_OBJECT -> toObject(pile, pile.kind.attribute(part.name()), dock(part.other()));
                case LIST_OF_IDS, LIST_OF_OBJECTS, OWNERS -> pairs(part);
                case CHECK ->
                    (value, _, message) -> {
                        if (Logic.isFalse(value)) {
                            faults.add(message, new Problem("", null, "It breaks " + part.name()));
                        }
                    };
            };
        }
    }

    private Sequel byId(Pile pile, Attribute link, Lander.Part<?> part) {
        Ints uses = ids.uses(pile, link, pileOf(schema.target(link)), part.other(), part.isSecret());
        return (_, record, _) -> uses.add(record);
    }

    private Sequel toObject(Pile pile, Attribute link, Dock dock) {
        return (object, record, message) ->
                waiting.add(new Inner(dock, object, message, pile.links.get(link.index), record));
    }

    /** Makes a pair of the record and each element of a collection. */
    private Sequel pairs(Lander.Part<?> part) {
        Pile pairs = pileOf(schema.kind(part.name()));
        boolean isOwner = part.role() != Lander.Role.OWNERS;
        Attribute far = pairs.kind.links.get(isOwner ? Kind.ELEMENT : Kind.OWNER);
        Dock dock = part.role() == Lander.Role.LIST_OF_OBJECTS ? dock(part.other()) : null;
        Sequel other = dock == null ? byId(pairs, far, part) : toObject(pairs, far, dock);
        boolean isBySlot = dock != null && dock.pile.kind.keys.isEmpty() && !dock.lander.hasId;
        @Nullable Object[] cells = pairs.emptyCells();
        return (collection, record, message) -> {
            int position = 0;
            for (Object element : Members.elements(collection)) {
                if (element == null) {
                    faults.add(message, new Problem(pairs.kind.name, null, "An element is absent"));
                    continue;
                }
                cells[Kind.POSITION] = isOwner ? ++position : null;
                cells[Kind.POSITION + 1] = isBySlot ? position : null;
                cells[pairs.kind.idCell(far.index)] = dock == null ? SystemIds.canonical(element) : null;
                int pair = pairs.add(cells, message);
                pairs.links.get(isOwner ? Kind.OWNER : Kind.ELEMENT).set(pair, record);
                other.follow(element, pair, message);
            }
        };
    }
}
