package dev.coax.warehouse.part;

import java.util.List;

/** What some messages of a source have become. */
public record Landed(List<Piece> pieces, List<Mention> mentions, List<Fault> faults) {}
