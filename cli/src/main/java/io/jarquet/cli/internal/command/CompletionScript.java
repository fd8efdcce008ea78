package io.jarquet.cli.internal.command;

import io.jarquet.cli.internal.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Writes the completion of every command and option for Bash and Zsh. The build runs it, for the packages. */
public final class CompletionScript {
    private CompletionScript() {}

    /** Takes the file to write. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]).toAbsolutePath();
        Files.createDirectories(file.getParent());
        Files.writeString(file, AutoComplete.bash("jarquet", Commands.all(Terminal.ofProcess())));
    }
}
