package dev.coax.servers;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A database, reached with plain JDBC. */
record Sql(String url) implements Rows {
    static Sql sqlite(Path file) {
        return new Sql("jdbc:sqlite:" + file);
    }

    Sql execute(String script) {
        return with(statement -> {
            statement.executeUpdate("BEGIN; " + script + "; COMMIT");
            return this;
        });
    }

    @Override
    public List<Map<String, String>> of(String table) {
        return query("SELECT * FROM " + table);
    }

    List<Map<String, String>> query(String query) {
        return with(statement -> {
            ResultSet result = statement.executeQuery(query);
            List<Map<String, String>> rows = new ArrayList<>();
            while (result.next()) {
                Map<String, Object> row = new HashMap<>();
                for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                    boolean isTime = result.getMetaData().getColumnType(i) == Types.TIMESTAMP;
                    row.put(result.getMetaData().getColumnLabel(i), isTime ? result.getString(i) : result.getObject(i));
                }
                rows.add(Rows.row(row));
            }
            return rows;
        });
    }

    private <R> R with(Work<R> work) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            return work.on(statement);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    private interface Work<R> {
        R on(Statement statement) throws SQLException;
    }
}
