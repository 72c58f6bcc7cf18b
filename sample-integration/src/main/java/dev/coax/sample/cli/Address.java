package dev.coax.sample.cli;

import dev.coax.jdbc.Database;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.TypeConversionException;

/** Where a database is. */
sealed interface Address {
    String SQLITE = "jdbc:sqlite:";

    /** A SQLite URL becomes its file, which can be looked for without being created. */
    static Address of(String text) {
        if (text.startsWith("jdbc:postgresql:")) {
            return new Postgres(text);
        }
        if (text.matches(SQLITE + "[^:?][^?]*")) {
            String file = text.substring(SQLITE.length());
            return new File(
                    file.startsWith("file:/") ? Path.of(URI.create(file)) : Path.of(file.replaceFirst("^file:", "")));
        }
        if (text.isEmpty() || Urls.startIn(text).isPresent()) {
            throw new TypeConversionException(
                    "give a file, jdbc:sqlite:FILE with no options, or jdbc:postgresql://HOST/DATABASE?user=NAME");
        }
        return new File(Path.of(text));
    }

    /** Opens it so that nothing can be written, and each transaction reads one state. */
    Database openToRead();

    Database openToWrite();

    /** Whether both name one file. */
    default boolean isSameFile(Address other) throws IOException {
        return this instanceof File(Path one)
                && other instanceof File(Path two)
                && ((Files.exists(one) && Files.exists(two))
                        ? Files.isSameFile(one, two)
                        : one.toAbsolutePath()
                                .normalize()
                                .equals(two.toAbsolutePath().normalize()));
    }

    /** A SQLite database, or Chinook's export. */
    record File(Path path) implements Address {
        boolean isJson() {
            return path.toString().matches("(?is).*\\.json(\\.gz)?");
        }

        @Override
        public Database openToRead() {
            return Database.openSqliteReadOnly(path);
        }

        @Override
        public Database openToWrite() {
            return Database.openSqlite(path);
        }

        @Override
        public String toString() {
            return path.toString();
        }
    }

    record Postgres(String url) implements Address {
        @Override
        public Database openToRead() {
            Database database = Database.open(url);
            database.execute("SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
            return database;
        }

        @Override
        public Database openToWrite() {
            return Database.open(url);
        }

        /** No part of the URL, which may hold a password. */
        @Override
        public String toString() {
            return "the PostgreSQL database";
        }
    }
}
