package io.jarquet.cli.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.catalog.internal.jdk.CacheFolder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jline.reader.Completer;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** The keyboard and the screen, while the shell has them. */
public final class LineEditor implements Closeable {
    private final Terminal terminal;
    private @Nullable Thread interruptible;

    private LineEditor(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Returns null unless standard input and output are a terminal. */
    public static @Nullable LineEditor open() throws IOException {
        try {
            return new LineEditor(TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .providers("jni,exec")
                    .devTty(false)
                    .dumb(false)
                    .graphemeCluster(false)
                    .encoding(UTF_8)
                    .build());
        } catch (IllegalStateException noTerminal) {
            return null;
        }
    }

    LineReader newReader(Completer completer) {
        terminal.handle(Terminal.Signal.INT, signal -> interrupt());
        LineReaderBuilder reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new SqlParser())
                .completer(completer)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P > ")
                // Otherwise `!=` would recall a line from the history.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false)
                .option(LineReader.Option.HISTORY_REDUCE_BLANKS, false);
        Path cache = CacheFolder.find();
        if (cache != null && (cache.toFile().mkdirs() || Files.isWritable(cache))) {
            reader.variable(LineReader.HISTORY_FILE, cache.resolve("sql_history"));
        }
        return reader.build();
    }

    /** Returns the next statements or command, nothing after Ctrl-C, and null after Ctrl-D. */
    static @Nullable String read(LineReader reader, String prompt) {
        try {
            return reader.readLine(prompt);
        } catch (UserInterruptException e) {
            return "";
        } catch (EndOfFileException e) {
            return null;
        }
    }

    /** Returns the window's present width, or 0 if it has none. */
    int columns() {
        return terminal.getSize().getColumns();
    }

    /** Says whether Ctrl-C interrupts this thread. When it no longer does, the thread is left uninterrupted. */
    synchronized void setInterruptible(boolean isInterruptible) {
        interruptible = isInterruptible ? Thread.currentThread() : null;
        Thread.interrupted();
    }

    private synchronized void interrupt() {
        if (interruptible != null) {
            interruptible.interrupt();
        }
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }
}
