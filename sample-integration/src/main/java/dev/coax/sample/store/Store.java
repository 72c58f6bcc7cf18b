package dev.coax.sample.store;

import dev.coax.Connector;
import dev.coax.jdbc.Database;
import dev.coax.runtime.WriteRepository;
import dev.coax.sample.ontology.Album;
import dev.coax.sample.ontology.Artist;
import dev.coax.sample.ontology.Customer;
import dev.coax.sample.ontology.Employee;
import dev.coax.sample.ontology.Invoice;
import dev.coax.sample.ontology.Playlist;
import dev.coax.sample.ontology.Track;

/** The store, written from the ontology. */
@Connector(
        messages = {
            PerformerRow.class,
            DiscRow.class,
            SongRow.class,
            MixRow.class,
            MixSongRow.class,
            StaffRow.class,
            BuyerRow.class,
            SaleRow.class,
            SaleItemRow.class
        })
public interface Store {
    WriteRepository<Artist> artists();

    WriteRepository<Album> albums();

    WriteRepository<Track> tracks();

    WriteRepository<Playlist> playlists();

    WriteRepository<Employee> employees();

    WriteRepository<Customer> customers();

    WriteRepository<Invoice> invoices();

    static Store in(Database database) {
        return new StoreImpl(
                database.table(PerformerRowBinding.INSTANCE),
                database.table(DiscRowBinding.INSTANCE),
                database.table(SongRowBinding.INSTANCE),
                database.table(MixRowBinding.INSTANCE),
                database.table(MixSongRowBinding.INSTANCE),
                database.table(StaffRowBinding.INSTANCE),
                database.table(BuyerRowBinding.INSTANCE),
                database.table(SaleRowBinding.INSTANCE),
                database.table(SaleItemRowBinding.INSTANCE));
    }
}
