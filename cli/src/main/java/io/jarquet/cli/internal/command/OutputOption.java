package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.output.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command whose answer can go to a file. */
final class OutputOption {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file instead of standard output.")
    @Nullable
    Path file;

    /** Fails before the long work if the file cannot be written. */
    void check(Address dataset) {
        if (file != null) {
            OutputFile.check(dataset.local(), file);
        }
    }

    void write(@Nullable Address dataset, Terminal terminal, OutputFile.Content content) throws IOException {
        int descriptor = file == null ? 1 : OutputFile.descriptorOf(file);
        if (file == null || descriptor == 1) {
            content.writeTo(terminal.bytesOut());
        } else if (descriptor == 2) {
            // Opened anew, a file behind it would be written at another position than the shell's.
            content.writeTo(terminal.bytesErr());
        } else {
            OutputFile.write(dataset == null ? null : dataset.local(), file, content);
        }
    }
}
