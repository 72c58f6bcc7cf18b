package dev.coax.benchmarks.migrate;

import dev.coax.Migrations;
import dev.coax.migrate.Migration;

/** Coax's way through each scenario. */
@Migrations
interface Moves {
    Migration shop(OldShop source, NewShop target);

    Migration desk(OldDesk source, NewDesk target);
}
