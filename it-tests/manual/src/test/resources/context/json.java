import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.files.FileRepository;
import dev.coax.json.Json;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.annotation.JsonNaming;

record Track(String name, BigDecimal unitPrice) {}

byte[] responseBody;
