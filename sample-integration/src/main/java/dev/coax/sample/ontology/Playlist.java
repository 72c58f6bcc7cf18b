package dev.coax.sample.ontology;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record Playlist(@Nullable String name, List<Track> tracks) {}
