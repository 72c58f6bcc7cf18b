package dev.coax.warehouse.engine;

import java.util.List;

/**
 * A constraint on the entities of a kind.
 *
 * @param isForRecords whether what breaks it in one record would also break it once the gaps are filled
 * @param isLocal whether it reads nothing but the entity that it judges
 * @param reads the kind's values and links that it starts from
 * @param shown the names of the values that a message shows
 * @param broken gives, for each entity that breaks it, its number and those values
 */
public record Rule(
        String kind,
        String text,
        boolean isForRecords,
        boolean isLocal,
        List<String> reads,
        List<String> shown,
        Search broken) {}
