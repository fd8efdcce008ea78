package io.jarquet.web.internal.work;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Database;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What is served, and within which limits.
 *
 * @param memoryLimit of DuckDB for the pages, and again for the console's one query
 * @param timeLimit of a query in the console
 */
public record Settings(
        Address dataset,
        @Nullable Path jdk,
        String memoryLimit,
        @Nullable Path spillFolder,
        Duration timeLimit) {

    Database open() {
        Database database = Database.open(dataset, memoryLimit, spillFolder);
        try {
            database.jdk().choose(jdk);
            return database;
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }
}
