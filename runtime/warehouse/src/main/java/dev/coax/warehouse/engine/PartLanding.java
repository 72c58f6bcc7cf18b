package dev.coax.warehouse.engine;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.warehouse.part.Fault;
import dev.coax.warehouse.part.Landed;
import dev.coax.warehouse.part.Mention;
import dev.coax.warehouse.part.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lands some messages of one source, and gives their records ids that hold across machines. */
final class PartLanding {
    private final Parts parts;
    private final int source;
    private final List<Pile> piles;
    private final Places places;
    private final Faults faults;
    private final Landing landing;

    /** By kind and record. */
    private final List<List<Long>> ids = new ArrayList<>();

    private final List<Long> messageIds = new ArrayList<>();
    private long row;

    PartLanding(Parts parts, int source, long before, long offset) {
        this.parts = parts;
        this.source = source;
        piles = parts.schema.kinds.stream().map(Pile::new).toList();
        piles.forEach(_ -> ids.add(new ArrayList<>()));
        places = new Places(before);
        faults = new Faults(places, true);
        landing = new Landing(parts.schema, piles, places, faults);
        row = offset + before;
    }

    Landed land(List<?> messages) {
        landing.read(parts.schema.sources.get(source), messages, this::endRow);
        List<Piece> pieces = new ArrayList<>();
        piles.forEach(pile -> IntStream.range(0, pile.size()).forEach(record -> pieces.add(piece(pile, record))));
        List<Fault> found = new ArrayList<>();
        faults.forEach((message, problem) -> found.add(
                parts.fault(messageIds.get(message), source, places.of(message).place(), problem)));
        return new Landed(pieces, mentions(), found);
    }

    private void endRow() {
        long start = ++row << Piece.ROW_SHIFT;
        long next = start;
        for (Pile pile : piles) {
            for (List<Long> known = ids.get(pile.kind.index); known.size() < pile.size(); ) {
                known.add(next++);
            }
        }
        if (Piece.rowOf(next) != row) {
            throw new CoercionException(
                    List.of(new Problem("", null, "It has " + (1 << Piece.ROW_SHIFT) + " records or more")
                            .in(places.of(messageIds.size()).toString())));
        }
        while (messageIds.size() < places.size()) {
            messageIds.add(start++);
        }
    }

    private long idOf(Pile pile, int record) {
        return ids.get(pile.kind.index).get(record);
    }

    private Pile targetOf(Attribute link) {
        return piles.get(parts.schema.target(link).index);
    }

    private Piece piece(Pile pile, int record) {
        long[] leads = pile.kind.links.stream()
                .mapToLong(link -> {
                    int lead = pile.link(record, link.index);
                    return lead < 0
                            ? Piece.NONE
                            : idOf(targetOf(link), targetOf(link).firsts.get(lead));
                })
                .toArray();
        @Nullable Object[] cells = pile.emptyCells();
        Arrays.setAll(cells, cell -> pile.rows.get(record, cell));
        int message = pile.messages.get(record);
        return new Piece(
                pile.kind.index,
                idOf(pile, record),
                messageIds.get(message),
                source,
                places.of(message).place(),
                parts.packer.pack(cells),
                idOf(pile, pile.firsts.get(record)),
                leads,
                new boolean[leads.length]);
    }

    private List<Mention> mentions() {
        List<Mention> mentions = new ArrayList<>();
        Map<Long, Mention> own = new HashMap<>();
        landing.ids.owners.forEach((space, records) -> records.stream().forEach(record -> {
            Pile pile = space.pile();
            String key = keyOf(space, pile.rows.require(record, pile.kind.idCell()));
            mentions.add(new Mention(key, idOf(pile, record), Mention.OWN, space.system(), false));
            own.put(idOf(pile, record), mentions.getLast());
        }));
        landing.ids.uses.forEach((use, records) -> records.stream().forEach(record -> {
            Pile pile = use.pile();
            String key = keyOf(use.space(), pile.rows.require(record, pile.kind.idCell(use.link().index)));
            mentions.add(new Mention(
                    key, idOf(pile, record), use.link().index, use.space().system(), use.isSecret()));
        }));
        // A link to an object that has an id leads to all the records with that id.
        for (Pile pile : piles) {
            for (Attribute link : pile.kind.links) {
                for (int record = 0; record < pile.size(); record++) {
                    int lead = pile.link(record, link.index);
                    Mention named = lead < 0 ? null : own.get(idOf(targetOf(link), lead));
                    if (named != null) {
                        mentions.add(new Mention(named.key(), idOf(pile, record), link.index, named.system(), true));
                    }
                }
            }
        }
        return mentions;
    }

    private static String keyOf(SystemIds.Space space, Object id) {
        return space.pile().kind.index + " " + space.system().length() + " " + space.system() + id;
    }
}
