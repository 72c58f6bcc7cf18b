package dev.coax.benchmarks.jdbc;

import dev.coax.benchmarks.Timed;
import dev.coax.benchmarks.csv.Sales;
import dev.coax.benchmarks.csv.Sales_MessageBinding;
import dev.coax.benchmarks.csv.Sales_MessageCoercions;
import dev.coax.jdbc.Database;
import dev.coax.jdbc.Query;
import dev.coax.runtime.ReadRepository;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** The time to read a query of ten rows, or a whole table, from SQLite in memory. Each read prepares its statement. */
@State(Scope.Thread)
public class JdbcRows extends Timed {
    private static final String ALL = "SELECT number, customer, product, quantity, price, day, status, gift FROM sale";

    @Param({"small", "large"})
    public String workload = "";

    @Param({"Coax", "CoaxNewQuery", "Jdbi", "FloorResultSet"})
    public String contender = "";

    int rows = 20_000;
    private final Connection connection;
    Pass pass = results -> {};

    interface Pass {
        void run(Consumer<Sales.Sale> results) throws SQLException;
    }

    public JdbcRows() {
        try {
            connection = DriverManager.getConnection("jdbc:sqlite::memory:");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Benchmark
    public void read(Blackhole results) throws SQLException {
        pass.run(results::consume);
    }

    /** Fills the table, and checks that the contender reads what was put there. */
    @Setup
    public void prepare() throws SQLException {
        Random random = new Random(1);
        List<Sales.Sale> sales =
                Stream.generate(() -> Sales.sample(random)).limit(rows).toList();
        Database db = Database.of(connection);
        db.execute(
                "CREATE TABLE sale (id INTEGER PRIMARY KEY, number INTEGER, customer TEXT, product TEXT, quantity INTEGER,"
                        + " price NUMERIC, day TEXT, status TEXT, gift BOOLEAN)");
        db.table(Sales_MessageBinding.INSTANCE)
                .push(sales.stream().map(Sales_MessageCoercions::fromSale).toList());
        boolean isSmall = workload.equals("small");
        String sql = ALL + (isSmall ? " WHERE id <= ?" : " ORDER BY id");
        Object[] parameters = isSmall ? new Object[] {10} : new Object[0];
        pass = switch (contender) {
            case "Coax" -> {
                Query<Sales.Message> query = db.query(Sales_MessageBinding.INSTANCE, sql, parameters);
                yield isSmall
                        ? results -> coax(query.with(parameters)).run(results)
                        : coax(db.table(Sales_MessageBinding.INSTANCE));
            }
            case "CoaxNewQuery" ->
                results -> coax(db.query(Sales_MessageBinding.INSTANCE, sql, parameters))
                        .run(results);
            case "Jdbi" -> jdbi(sql, parameters);
            case "FloorResultSet" -> results -> loop(sql, parameters, results);
            default -> throw new IllegalArgumentException(contender);
        };
        List<Sales.Sale> found = new ArrayList<>();
        pass.run(found::add);
        if (!found.equals(isSmall ? sales.subList(0, 10) : sales)) {
            throw new IllegalStateException(contender + " reads other rows than were written");
        }
    }

    @TearDown
    public void close() throws SQLException {
        connection.close();
    }

    private static Pass coax(ReadRepository<Sales.Message> messages) {
        return results -> {
            try (Stream<Sales.Message> all = messages.pull()) {
                all.map(Sales_MessageCoercions::toSale).forEach(results);
            }
        };
    }

    private Pass jdbi(String sql, Object[] parameters) {
        Handle handle = Jdbi.open(connection);
        RowMapper<MapStructResults.Result> binding = ConstructorMapper.of(MapStructResults.Result.class);
        MapStructResults mapper = new MapStructResultsImpl();
        return results ->
                handle.select(sql, parameters).map(binding).forEach(row -> results.accept(mapper.toSale(row)));
    }

    /** Typed getters straight into the domain, with no check for a null or for a cell of another type. */
    private void loop(String sql, Object[] parameters, Consumer<Sales.Sale> results) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            try (ResultSet row = statement.executeQuery()) {
                while (row.next()) {
                    results.accept(new Sales.Sale(
                            row.getLong(1),
                            row.getString(2),
                            row.getString(3),
                            row.getInt(4),
                            row.getBigDecimal(5),
                            LocalDate.parse(row.getString(6)),
                            Sales.Status.valueOf(row.getString(7)),
                            row.getBoolean(8)));
                }
            }
        }
    }
}
