package dev.coax.servers;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.servers.Shop.Album;
import dev.coax.servers.Shop.Artist;
import dev.coax.servers.Shop.Customer;
import dev.coax.servers.Shop.Employee;
import dev.coax.servers.Shop.Genre;
import dev.coax.servers.Shop.Invoice;
import dev.coax.servers.Shop.Line;
import dev.coax.servers.Shop.MediaType;
import dev.coax.servers.Shop.Playlist;
import dev.coax.servers.Shop.Track;
import java.math.BigDecimal;
import java.time.LocalDateTime;

/** Chinook's rows. json-server needs every id to be called {@code id}. */
final class ShopRows {
    private ShopRows() {}

    @Row(table = "Artist")
    @Coerces(to = Artist.class, from = Artist.class)
    record ArtistRow(@Identifier @Row.Column("ArtistId") Long id, String name) {}

    @Row(table = "Album")
    @Coerces(to = Album.class, from = Album.class)
    record AlbumRow(
            @Identifier @Row.Column("AlbumId") Long id,
            String title,
            @Identifier(Artist.class) Long artistId) {}

    @Row(table = "Genre")
    @Coerces(to = Genre.class, from = Genre.class)
    record GenreRow(@Identifier @Row.Column("GenreId") Long id, String name) {}

    @Row(table = "MediaType")
    @Coerces(to = MediaType.class, from = MediaType.class)
    record MediaTypeRow(
            @Identifier @Row.Column("MediaTypeId") Long id, String name) {}

    @Row(table = "Track")
    @Coerces(to = Track.class, from = Track.class)
    record TrackRow(
            @Identifier @Row.Column("TrackId") Long id,
            String name,
            @Identifier(Album.class) Long albumId,
            @Identifier(MediaType.class) Long mediaTypeId,
            @Identifier(Genre.class) Long genreId,
            String composer,
            long milliseconds,
            Long bytes,
            BigDecimal unitPrice) {}

    @Row(table = "Playlist")
    @Coerces(to = Playlist.class, from = Playlist.class)
    record PlaylistRow(@Identifier @Row.Column("PlaylistId") Long id, String name) {}

    @Row(table = "PlaylistTrack")
    record EntryRow(
            @Identifier(Playlist.class) Long playlistId,
            @Identifier(Track.class) Long trackId) {}

    @Row(table = "Employee")
    @Coerces(to = Employee.class, from = Employee.class)
    record EmployeeRow(
            @Identifier @Row.Column("EmployeeId") Long id,
            String lastName,
            String firstName,
            String title,
            @Identifier(Employee.class) Long reportsTo,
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

    @Row(table = "Customer")
    @Coerces(to = Customer.class, from = Customer.class)
    record CustomerRow(
            @Identifier @Row.Column("CustomerId") Long id,
            String firstName,
            String lastName,
            String company,
            @Identifier(Employee.class) Long supportRepId,
            String email,
            String phone,
            String fax,
            String address,
            String postalCode,
            String city,
            String state,
            String country) {}

    @Row(table = "Invoice")
    @Coerces(to = Invoice.class, from = Invoice.class)
    record InvoiceRow(
            @Identifier @Row.Column("InvoiceId") Long id,
            @Identifier(Customer.class) Long customerId,
            LocalDateTime invoiceDate,
            String billingAddress,
            String billingCity,
            String billingState,
            String billingCountry,
            String billingPostalCode,
            BigDecimal total) {}

    @Row(table = "InvoiceLine")
    @Coerces(to = Line.class, from = Line.class)
    record LineRow(
            @Identifier @Row.Column("InvoiceLineId") Long id,
            @Identifier(Invoice.class) Long invoiceId,
            @Identifier(Track.class) Long trackId,
            BigDecimal unitPrice,
            int quantity) {}
}
