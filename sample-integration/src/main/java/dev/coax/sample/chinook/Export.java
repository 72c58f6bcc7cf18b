package dev.coax.sample.chinook;

import dev.coax.files.FileRepository;
import dev.coax.json.Json;
import java.nio.file.Path;
import tools.jackson.databind.PropertyNamingStrategies;

/** Chinook's JSON export: one object, with an array of rows for each table. */
record Export(Path file) {
    <T> FileRepository<T> table(String name, Class<T> row) {
        return Json.array(row)
                .at("/" + name)
                .configure(mapper -> mapper.propertyNamingStrategy(PropertyNamingStrategies.UPPER_CAMEL_CASE))
                .file(file);
    }
}
