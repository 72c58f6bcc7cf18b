package dev.coax.warehouse.engine;

import dev.coax.runtime.Problem;
import dev.coax.warehouse.Origin;
import java.util.ArrayList;
import java.util.List;

/** Rejects each message that links to a record which is gone. */
final class Cascade {
    private final Faults faults;
    private final Places places;
    private final List<Remaining> all = new ArrayList<>();

    /** A pile's records by message, how many are left of those with each id, and the links that lead to them. */
    private record Remaining(Pile pile, Groups byMessage, Ints left, List<Incoming> incoming) {}

    private record Incoming(Pile pile, Attribute link, Groups byTarget) {}

    Cascade(Schema schema, List<Pile> piles, Places places, Faults faults) {
        this.faults = faults;
        this.places = places;
        for (Pile pile : piles) {
            Ints left = new Ints();
            pile.firsts.stream().forEach(first -> {
                left.add(0);
                left.set(first, left.get(first) + 1);
            });
            all.add(new Remaining(
                    pile, new Groups(places.size(), pile.size(), pile.messages::get), left, new ArrayList<>()));
        }
        for (Pile pile : piles) {
            for (Attribute link : pile.kind.links) {
                Remaining target = all.get(schema.target(link).index);
                target.incoming()
                        .add(new Incoming(
                                pile,
                                link,
                                new Groups(target.pile().size(), pile.size(), pile.links.get(link.index)::get)));
            }
        }
    }

    void run() {
        while (faults.hasFresh()) {
            int message = faults.takeFresh();
            all.forEach(each -> each.byMessage().of(message).forEach(record -> remove(each, record, message)));
        }
    }

    private void remove(Remaining from, int record, int message) {
        int first = from.pile().firsts.get(record);
        from.left().set(first, from.left().get(first) - 1);
        if (from.left().get(first) > 0) {
            return;
        }
        for (Incoming incoming : from.incoming()) {
            Pile pile = incoming.pile();
            incoming.byTarget()
                    .of(first)
                    .map(pile.messages::get)
                    .filter(holder -> !faults.isBad(holder))
                    .forEach(holder -> faults.add(holder, abandoned(pile.kind, incoming.link(), places.of(message))));
        }
    }

    static Problem abandoned(Kind kind, Attribute link, Origin gone) {
        return new Problem(
                kind.pathOf(link), null, "It leads to " + (link.isSecret ? "a record" : gone) + ", which was rejected");
    }
}
