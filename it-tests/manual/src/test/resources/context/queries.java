import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.jdbc.Table;
import dev.coax.query.Answer;
import dev.coax.runtime.query.Searchable;

record MovieRow(String title, String director) {}
record CinemaRow(@Field("title") String movie, String location, LocalTime start) {}

record Owner(String name) {}
record Artifact(String title, String creator, long price, List<Owner> owners) {}
record Work(String title, String artist, String style) {}
record ArtifactRow(String title, String creator, long price) {}
record WorkXml(String title, String artist, String style) {}

Table<MovieRow> movies;
Searchable<NewYorkRow> newYork;
Searchable<CinemaRow> everywhere;
