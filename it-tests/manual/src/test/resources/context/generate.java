import com.example.chinook.ChinookConnector;
import dev.coax.jdbc.Database;
import dev.coax.runtime.Transfer;

Database source;
Database copy;
