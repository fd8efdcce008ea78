package io.jarquet.cli.internal.command;

import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.engine.Database;
import io.jarquet.queries.internal.engine.OutputFile;
import io.jarquet.queries.internal.render.Format;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that prints the results of queries. */
final class QueryOptions {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            converter = FormatName.class,
            description = "table, csv, json, markdown or parquet, and html for reports. "
                    + "The default follows the name of the -o file, or is table.")
    @Nullable
    Format format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file instead of standard output.")
    @Nullable
    Path output;

    @Option(
            names = "--memory-limit",
            paramLabel = "SIZE",
            converter = MemorySize.class,
            description = "The memory that DuckDB may use before it spills, such as 2GB. The default is 80% of RAM.")
    @Nullable
    String memoryLimit;

    @Option(
            names = "--spill-dir",
            paramLabel = "FOLDER",
            description = "Where DuckDB spills. The default is the system's temporary folder.")
    @Nullable
    Path spillFolder;

    Format format() {
        if (format != null) {
            return format;
        }
        return output == null ? Format.TABLE : Format.ofFile(output.toString());
    }

    Database open(Path dataset) {
        if (output != null) {
            OutputFile.check(dataset, output);
        }
        return Database.open(dataset, memoryLimit, spillFolder);
    }

    void write(@Nullable Path dataset, Terminal terminal, OutputFile.Content content) throws IOException {
        if (output == null) {
            content.writeTo(terminal.bytesOut());
        } else {
            OutputFile.write(dataset, output, content);
        }
    }

    static final class FormatName implements ITypeConverter<Format> {
        @Override
        public Format convert(String name) {
            return Arrays.stream(Format.values())
                    .filter(format -> format.name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException(
                            "'" + name + "' is not one of " + Arrays.toString(Format.values())));
        }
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
