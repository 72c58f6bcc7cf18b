import module java.base;
import dev.coax.jdbc.Database;
import dev.coax.warehouse.*;

Merged merged;
Database database;
