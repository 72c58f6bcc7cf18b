-- The store's tables. Each is created only where it is missing.

CREATE TABLE IF NOT EXISTS performer (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT
);

CREATE TABLE IF NOT EXISTS disc (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    title        TEXT NOT NULL,
    performer_id INTEGER NOT NULL REFERENCES performer
);

CREATE TABLE IF NOT EXISTS song (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    title       TEXT NOT NULL,
    disc_id     INTEGER REFERENCES disc,
    genre       TEXT,
    format      TEXT,
    composer    TEXT,
    length_ms   INTEGER NOT NULL,
    price_cents INTEGER NOT NULL
);

CREATE TABLE IF NOT EXISTS mix (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT
);

CREATE TABLE IF NOT EXISTS mix_song (
    mix_id  INTEGER NOT NULL REFERENCES mix,
    song_id INTEGER NOT NULL REFERENCES song,
    PRIMARY KEY (mix_id, song_id)
);

CREATE TABLE IF NOT EXISTS staff (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    given_name  TEXT NOT NULL,
    family_name TEXT NOT NULL,
    email       TEXT,
    hired_on    TEXT,
    manager_id  INTEGER REFERENCES staff
);

CREATE TABLE IF NOT EXISTS buyer (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    given_name  TEXT NOT NULL,
    family_name TEXT NOT NULL,
    email       TEXT NOT NULL,
    company     TEXT,
    city        TEXT,
    country     TEXT,
    agent_id    INTEGER REFERENCES staff
);

CREATE TABLE IF NOT EXISTS sale (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    buyer_id    INTEGER NOT NULL REFERENCES buyer,
    sold_at     TEXT NOT NULL,
    total_cents INTEGER NOT NULL
);

CREATE TABLE IF NOT EXISTS sale_item (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    sale_id     INTEGER NOT NULL REFERENCES sale,
    song_id     INTEGER NOT NULL REFERENCES song,
    price_cents INTEGER NOT NULL,
    quantity    INTEGER NOT NULL
);
