-- Describes each row without ids: by its values, and the descriptions of the rows that it links to. JSON keeps text,
-- numbers and NULL apart. want_T comes from Chinook, and got_T from the rows that the store's table T gained.

CREATE TEMP TABLE want_performer AS SELECT ArtistId AS id, json_array(Name) AS text FROM Artist;
CREATE TEMP TABLE got_performer AS SELECT id, json_array(name) AS text FROM new_performer;

CREATE TEMP TABLE want_disc AS SELECT AlbumId AS id, json_array(Title, json(p.text)) AS text
    FROM Album JOIN want_performer p ON p.id = ArtistId;
CREATE TEMP TABLE got_disc AS SELECT d.id, json_array(title, json(p.text)) AS text
    FROM new_disc d JOIN got_performer p ON p.id = performer_id;

CREATE TEMP TABLE want_song AS SELECT TrackId AS id,
        json_array(t.Name, AlbumId IS NULL, json(d.text), g.Name, m.Name, Composer, Milliseconds,
            CAST(round(UnitPrice * 100) AS INTEGER)) AS text
    FROM Track t LEFT JOIN want_disc d ON d.id = AlbumId LEFT JOIN Genre g USING (GenreId)
    JOIN MediaType m USING (MediaTypeId);
CREATE TEMP TABLE got_song AS SELECT s.id,
        json_array(title, disc_id IS NULL, json(d.text), genre, format, composer, length_ms, price_cents) AS text
    FROM new_song s LEFT JOIN got_disc d ON d.id = disc_id;

-- Playlists share names, so each is also described by a list of its songs.
CREATE TEMP TABLE want_mix AS SELECT PlaylistId AS id, Name AS name,
        json_array(Name, json_group_array(json(s.text) ORDER BY s.text)) AS text
    FROM Playlist LEFT JOIN PlaylistTrack USING (PlaylistId) LEFT JOIN want_song s ON s.id = TrackId
    GROUP BY PlaylistId;
CREATE TEMP TABLE got_mix AS SELECT m.id, name,
        json_array(name, json_group_array(json(s.text) ORDER BY s.text)) AS text
    FROM new_mix m LEFT JOIN new_mix_song ON mix_id = m.id LEFT JOIN got_song s ON s.id = song_id
    GROUP BY m.id;

CREATE TEMP TABLE want_mix_song AS SELECT json_array(m.name, json(s.text)) AS text
    FROM PlaylistTrack JOIN want_mix m ON m.id = PlaylistId JOIN want_song s ON s.id = TrackId;
CREATE TEMP TABLE got_mix_song AS SELECT json_array(m.name, json(s.text)) AS text
    FROM new_mix_song JOIN got_mix m ON m.id = mix_id JOIN got_song s ON s.id = song_id;

CREATE TEMP TABLE want_staff AS SELECT e.EmployeeId AS id,
        json_array(e.FirstName, e.LastName, e.Email, date(e.HireDate), e.ReportsTo IS NULL, m.Email) AS text
    FROM Employee e LEFT JOIN Employee m ON m.EmployeeId = e.ReportsTo;
CREATE TEMP TABLE got_staff AS SELECT s.id,
        json_array(s.given_name, s.family_name, s.email, s.hired_on, s.manager_id IS NULL, m.email) AS text
    FROM new_staff s LEFT JOIN new_staff m ON m.id = s.manager_id;

CREATE TEMP TABLE want_buyer AS SELECT CustomerId AS id,
        json_array(FirstName, LastName, Email, Company, City, Country, SupportRepId IS NULL, json(s.text)) AS text
    FROM Customer LEFT JOIN want_staff s ON s.id = SupportRepId;
CREATE TEMP TABLE got_buyer AS SELECT b.id,
        json_array(given_name, family_name, email, company, city, country, agent_id IS NULL, json(s.text)) AS text
    FROM new_buyer b LEFT JOIN got_staff s ON s.id = agent_id;

CREATE TEMP TABLE want_sale AS SELECT InvoiceId AS id,
        json_array(json(b.text), strftime('%Y-%m-%dT%H:%M:%SZ', InvoiceDate),
            CAST(round(Total * 100) AS INTEGER)) AS text
    FROM Invoice JOIN want_buyer b ON b.id = CustomerId;
CREATE TEMP TABLE got_sale AS SELECT s.id, json_array(json(b.text), sold_at, total_cents) AS text
    FROM new_sale s JOIN got_buyer b ON b.id = buyer_id;

CREATE TEMP TABLE want_sale_item AS SELECT
        json_array(json(sale.text), json(song.text), CAST(round(UnitPrice * 100) AS INTEGER), Quantity) AS text
    FROM InvoiceLine JOIN want_sale sale ON sale.id = InvoiceId JOIN want_song song ON song.id = TrackId;
CREATE TEMP TABLE got_sale_item AS SELECT json_array(json(sale.text), json(song.text), price_cents, quantity) AS text
    FROM new_sale_item JOIN got_sale sale ON sale.id = sale_id JOIN got_song song ON song.id = song_id;
