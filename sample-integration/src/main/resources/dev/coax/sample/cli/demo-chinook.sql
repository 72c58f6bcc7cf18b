-- An invented shop, with Chinook's tables and columns. It declares no constraints but its keys, so that a copy can be
-- given bad data, to see what the migration says.

CREATE TABLE Artist (ArtistId INTEGER PRIMARY KEY, Name TEXT);
INSERT INTO Artist VALUES
    (11, 'The Implicit Casts'),
    (12, 'Nora Nullable'),
    (13, 'Quartet Still Rehearsing'); -- has no album

CREATE TABLE Album (AlbumId INTEGER PRIMARY KEY, Title TEXT, ArtistId INTEGER);
INSERT INTO Album VALUES
    (21, 'Shortest Chain', 11),
    (22, 'Present and Absent', 12);

CREATE TABLE Genre (GenreId INTEGER PRIMARY KEY, Name TEXT);
INSERT INTO Genre VALUES (31, 'Garage'), (32, 'Chamber Folk');

CREATE TABLE MediaType (MediaTypeId INTEGER PRIMARY KEY, Name TEXT);
INSERT INTO MediaType VALUES (41, 'FLAC'), (42, 'Opus');

CREATE TABLE Track (
    TrackId INTEGER PRIMARY KEY, Name TEXT, AlbumId INTEGER, MediaTypeId INTEGER, GenreId INTEGER, Composer TEXT,
    Milliseconds INTEGER, Bytes INTEGER, UnitPrice NUMERIC(10, 2));
INSERT INTO Track VALUES
    (51, 'Widening Road', 21, 41, 31, 'I. Cast', 201000, 24100000, 0.99),
    (52, 'Never Downcast', 21, 41, 31, NULL, 187500, 22500000, 1.15),
    (53, 'Or Else', 22, 42, 32, 'Nora Nullable', 254250, 4060000, 0.29),
    (54, 'Café für Zwei', 22, 42, 32, 'Nora Nullable', 312000, NULL, 2),
    (55, 'Tape Found in a Van', NULL, 42, NULL, NULL, 95000, 1520000, 0); -- has no album or genre

CREATE TABLE Playlist (PlaylistId INTEGER PRIMARY KEY, Name TEXT);
INSERT INTO Playlist VALUES
    (61, 'Commute'),
    (62, 'Commute'), -- equal to the first in every way, and still another
    (63, 'Quiet'),
    (64, 'Some Day'); -- is empty

CREATE TABLE PlaylistTrack (PlaylistId INTEGER, TrackId INTEGER, PRIMARY KEY (PlaylistId, TrackId));
INSERT INTO PlaylistTrack VALUES (61, 51), (61, 53), (62, 51), (62, 53), (63, 54), (63, 55);

CREATE TABLE Employee (
    EmployeeId INTEGER PRIMARY KEY, LastName TEXT, FirstName TEXT, Title TEXT, ReportsTo INTEGER, BirthDate DATETIME,
    HireDate DATETIME, Address TEXT, City TEXT, State TEXT, Country TEXT, PostalCode TEXT, Phone TEXT, Fax TEXT,
    Email TEXT);
INSERT INTO Employee (EmployeeId, FirstName, LastName, Title, ReportsTo, HireDate, Email) VALUES
    (71, 'Tam', 'Tillkeeper', 'Clerk', 72, '2022-09-05 00:00:00', 'tam@shop.example'), -- comes before the manager
    (72, 'Flo', 'Floorwalker', 'Manager', 73, '2019-03-18 00:00:00', 'flo@shop.example'),
    (73, 'Oda', 'Keyholder', 'Owner', NULL, NULL, NULL);

CREATE TABLE Customer (
    CustomerId INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, Company TEXT, Address TEXT, City TEXT, State TEXT,
    Country TEXT, PostalCode TEXT, Phone TEXT, Fax TEXT, Email TEXT, SupportRepId INTEGER);
INSERT INTO Customer (CustomerId, FirstName, LastName, Company, City, Country, Email, SupportRepId) VALUES
    (81, 'Zoë', 'Earworm', 'Hum & Whistle', 'Tromsø', 'Norway', 'zoe@hum.example', 71),
    (82, 'Bo', 'O''Bside', NULL, 'Cork', 'Ireland', 'bo@bside.example', 72),
    (83, 'Wren', 'Browser', NULL, NULL, NULL, 'wren@looking.example', NULL); -- has bought nothing

CREATE TABLE Invoice (
    InvoiceId INTEGER PRIMARY KEY, CustomerId INTEGER, InvoiceDate DATETIME, BillingAddress TEXT, BillingCity TEXT,
    BillingState TEXT, BillingCountry TEXT, BillingPostalCode TEXT, Total NUMERIC(10, 2));
INSERT INTO Invoice (InvoiceId, CustomerId, InvoiceDate, Total) VALUES
    (91, 81, '2024-02-29 00:00:00', 2.14),
    (92, 82, '2024-03-31 14:30:00', 1.86),
    (93, 81, '2024-12-24 09:05:30', 2);

CREATE TABLE InvoiceLine (
    InvoiceLineId INTEGER PRIMARY KEY, InvoiceId INTEGER, TrackId INTEGER, UnitPrice NUMERIC(10, 2), Quantity INTEGER);
INSERT INTO InvoiceLine VALUES
    (101, 91, 51, 0.99, 1),
    (102, 91, 52, 1.15, 1),
    (103, 92, 53, 0.29, 3),
    (104, 92, 51, 0.99, 1),
    (105, 93, 54, 2, 1);
