package dev.coax.sample.cli;

import dev.coax.Migrations;
import dev.coax.migrate.Migration;
import dev.coax.sample.chinook.Chinook;
import dev.coax.sample.gitea.Gitea;
import dev.coax.sample.github.GitHub;
import dev.coax.sample.store.Store;

/** The samples' migrations. The build fails if a target needs a type that its source cannot give. */
@Migrations
interface Moves {
    Migration toStore(Chinook source, Store target);

    Migration toGitea(GitHub source, Gitea target);
}
