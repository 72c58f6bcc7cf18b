package dev.coax.sample.chinook;

import dev.coax.Connector;
import dev.coax.jdbc.Database;
import dev.coax.runtime.ReadRepository;
import dev.coax.sample.ontology.Album;
import dev.coax.sample.ontology.Artist;
import dev.coax.sample.ontology.Customer;
import dev.coax.sample.ontology.Employee;
import dev.coax.sample.ontology.Invoice;
import dev.coax.sample.ontology.Playlist;
import dev.coax.sample.ontology.Track;
import java.nio.file.Path;

/** A Chinook database or its JSON export, read as the ontology. */
@Connector(
        messages = {
            ArtistRow.class,
            AlbumRow.class,
            GenreRow.class,
            MediaTypeRow.class,
            TrackRow.class,
            PlaylistRow.class,
            PlaylistTrackRow.class,
            EmployeeRow.class,
            CustomerRow.class,
            InvoiceRow.class,
            InvoiceLineRow.class
        })
public interface Chinook {
    ReadRepository<Artist> artists();

    ReadRepository<Album> albums();

    ReadRepository<Track> tracks();

    ReadRepository<Playlist> playlists();

    ReadRepository<Employee> employees();

    ReadRepository<Customer> customers();

    ReadRepository<Invoice> invoices();

    static Chinook in(Database database) {
        return new ChinookImpl(
                database.table(ArtistRowBinding.INSTANCE),
                database.table(AlbumRowBinding.INSTANCE),
                database.table(GenreRowBinding.INSTANCE),
                database.table(MediaTypeRowBinding.INSTANCE),
                database.table(TrackRowBinding.INSTANCE),
                database.table(PlaylistRowBinding.INSTANCE),
                database.table(PlaylistTrackRowBinding.INSTANCE),
                database.table(EmployeeRowBinding.INSTANCE),
                database.table(CustomerRowBinding.INSTANCE),
                database.table(InvoiceRowBinding.INSTANCE),
                database.table(InvoiceLineRowBinding.INSTANCE));
    }

    static Chinook inJson(Path file) {
        Export export = new Export(file);
        return new ChinookImpl(
                export.table("Artist", ArtistRow.class),
                export.table("Album", AlbumRow.class),
                export.table("Genre", GenreRow.class),
                export.table("MediaType", MediaTypeRow.class),
                export.table("Track", TrackRow.class),
                export.table("Playlist", PlaylistRow.class),
                export.table("PlaylistTrack", PlaylistTrackRow.class),
                export.table("Employee", EmployeeRow.class),
                export.table("Customer", CustomerRow.class),
                export.table("Invoice", InvoiceRow.class),
                export.table("InvoiceLine", InvoiceLineRow.class));
    }
}
