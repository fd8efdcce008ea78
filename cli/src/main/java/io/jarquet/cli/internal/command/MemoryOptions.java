package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Database;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that runs DuckDB. */
final class MemoryOptions {
    @Option(
            names = "--memory-limit",
            paramLabel = "SIZE",
            converter = MemorySize.class,
            description =
                    "The memory that DuckDB may use before it spills, such as 2GB. The default is 80% of RAM for a question, and 2GB for the index and for serve.")
    @Nullable
    String memoryLimit;

    @Option(
            names = "--spill-dir",
            paramLabel = "FOLDER",
            description = "Where DuckDB spills. The default is the system's temporary folder.")
    @Nullable
    Path spillFolder;

    Database open(Address dataset) {
        return Database.open(dataset, memoryLimit, spillFolder);
    }

    /** Takes DuckDB's units, and Java's one-letter ones, which are binary. */
    static final class MemorySize implements ITypeConverter<String> {
        @Override
        public String convert(String size) {
            String upper = size.strip().toUpperCase(Locale.ROOT);
            if (!upper.matches("\\d+(\\.\\d+)? ?[KMGT](I?B)?")) {
                throw new TypeConversionException("'" + size + "' is not a size such as 512MB or 2GB");
            }
            return upper.endsWith("B") ? upper : upper + "IB";
        }
    }
}
