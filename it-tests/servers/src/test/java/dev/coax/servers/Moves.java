package dev.coax.servers;

import dev.coax.Migrations;
import dev.coax.migrate.Migration;
import dev.coax.migrate.Sync;
import dev.coax.sample.gitea.Gitea;
import dev.coax.sample.github.GitHub;

@Migrations
interface Moves {
    Migration company(Company source, Company target);

    Migration club(Club source, Club target);

    Migration shop(Shop source, Shop target);

    Migration tracker(GitHub source, Gitea target);

    Sync mirror(Company left, Company right);
}
