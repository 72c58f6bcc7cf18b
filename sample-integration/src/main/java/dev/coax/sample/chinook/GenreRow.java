package dev.coax.sample.chinook;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Genre;
import org.jspecify.annotations.Nullable;

@Row(table = "Genre")
@Coerces(to = Genre.class)
record GenreRow(@Identifier long genreId, @Nullable String name) {}
