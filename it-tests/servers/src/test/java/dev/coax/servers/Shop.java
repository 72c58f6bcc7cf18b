package dev.coax.servers;

import dev.coax.Connector;
import dev.coax.runtime.Repository;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;

/** Chinook with every column, under the same messages in each system. */
@Connector(
        messages = {
            ShopRows.ArtistRow.class,
            ShopRows.AlbumRow.class,
            ShopRows.GenreRow.class,
            ShopRows.MediaTypeRow.class,
            ShopRows.TrackRow.class,
            ShopRows.PlaylistRow.class,
            ShopRows.EntryRow.class,
            ShopRows.EmployeeRow.class,
            ShopRows.CustomerRow.class,
            ShopRows.InvoiceRow.class,
            ShopRows.LineRow.class
        })
interface Shop {
    record Artist(String name) {}

    record Album(String title, Artist artist) {}

    record Genre(String name) {}

    record MediaType(String name) {}

    record Track(
            String name,
            Album album,
            MediaType mediaType,
            Genre genre,
            String composer,
            long milliseconds,
            Long bytes,
            BigDecimal unitPrice) {}

    record Playlist(String name, List<Track> tracks) {}

    record Employee(
            String lastName,
            String firstName,
            String title,
            Employee reportsTo,
            LocalDateTime birthDate,
            LocalDateTime hireDate,
            String address,
            String city,
            String state,
            String country,
            String postalCode,
            String phone,
            String fax,
            String email) {}

    record Customer(
            String firstName,
            String lastName,
            String company,
            Employee supportRep,
            String email,
            String phone,
            String fax,
            String address,
            String postalCode,
            String city,
            String state,
            String country) {}

    record Invoice(
            Customer customer,
            LocalDateTime invoiceDate,
            String billingAddress,
            String billingCity,
            String billingState,
            String billingCountry,
            String billingPostalCode,
            BigDecimal total,
            List<Line> lines) {}

    record Line(Track track, BigDecimal unitPrice, int quantity) {}

    Repository<Artist> artists();

    Repository<Album> albums();

    Repository<Genre> genres();

    Repository<MediaType> mediaTypes();

    Repository<Track> tracks();

    Repository<Playlist> playlists();

    Repository<Employee> employees();

    Repository<Customer> customers();

    Repository<Invoice> invoices();

    static Shop in(Tables tables) {
        return new ShopImpl(
                tables.of(ShopRows.ArtistRow.class, ShopRows_ArtistRowBinding.INSTANCE),
                tables.of(ShopRows.AlbumRow.class, ShopRows_AlbumRowBinding.INSTANCE),
                tables.of(ShopRows.GenreRow.class, ShopRows_GenreRowBinding.INSTANCE),
                tables.of(ShopRows.MediaTypeRow.class, ShopRows_MediaTypeRowBinding.INSTANCE),
                tables.of(ShopRows.TrackRow.class, ShopRows_TrackRowBinding.INSTANCE),
                tables.of(ShopRows.PlaylistRow.class, ShopRows_PlaylistRowBinding.INSTANCE),
                tables.of(ShopRows.EntryRow.class, ShopRows_EntryRowBinding.INSTANCE),
                tables.of(ShopRows.EmployeeRow.class, ShopRows_EmployeeRowBinding.INSTANCE),
                tables.of(ShopRows.CustomerRow.class, ShopRows_CustomerRowBinding.INSTANCE),
                tables.of(ShopRows.InvoiceRow.class, ShopRows_InvoiceRowBinding.INSTANCE),
                tables.of(ShopRows.LineRow.class, ShopRows_LineRowBinding.INSTANCE));
    }
}
