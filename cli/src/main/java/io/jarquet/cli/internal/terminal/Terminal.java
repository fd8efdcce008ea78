package io.jarquet.cli.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.queries.internal.render.TerminalText;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;

/** A command's standard streams. Text is UTF-8 whatever the locale. */
public final class Terminal {
    private final InputStream in;
    private final OutputStream bytesOut;
    private final PrintWriter out;
    private final OutputStream bytesErr;
    private final PrintWriter err;
    private final PrintWriter status;
    private final Window window;
    private volatile Listener listener = leavesLineFree -> {};

    /** Hears that something is about to be printed, and whether the screen's cursor will then be on a line of its own. */
    public interface Listener {
        void printing(boolean leavesLineFree);
    }

    public Terminal(InputStream in, OutputStream out, OutputStream err) {
        this(in, out, err, Window.NONE);
    }

    private Terminal(InputStream in, OutputStream out, OutputStream err, Window window) {
        this.in = in;
        this.window = window;
        // What goes into a pipe may reach the screen at any time, as through a pager.
        this.bytesOut = new BufferedOutputStream(new StandardOutput(announced(out, window.columns() > 0)), 1 << 16);
        this.out = new PrintWriter(bytesOut, false, UTF_8);
        this.bytesErr = announced(err, true);
        this.err = new PrintWriter(bytesErr, true, UTF_8);
        this.status = new PrintWriter(err, true, UTF_8);
    }

    /** Returns this process's streams. {@code System.out} will not do, since it hides failed writes. */
    public static Terminal ofProcess() {
        return new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err, Window.ofProcess());
    }

    private OutputStream announced(OutputStream stream, boolean isOnScreen) {
        return new FilterOutputStream(stream) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                if (length > 0) {
                    listener.printing(isOnScreen && bytes[offset + length - 1] == '\n');
                    stream.write(bytes, offset, length);
                }
            }
        };
    }

    public Window window() {
        return window;
    }

    /** Replaces the one listener. */
    public void beforeOutput(Listener listener) {
        this.listener = listener;
    }

    /** Returns standard error for the listener's own use. */
    public PrintWriter status() {
        return status;
    }

    public InputStream in() {
        return in;
    }

    /** Returns standard output, for results. A failed write throws {@link OutputFailure}. */
    public PrintWriter out() {
        return out;
    }

    /** Returns standard output for bytes, which follow any text that was written before this call. */
    public OutputStream bytesOut() {
        out.flush();
        return bytesOut;
    }

    /** Returns standard error, for progress and warnings. It is flushed by {@code println}. */
    public PrintWriter err() {
        return err;
    }

    /** Returns standard error for bytes. It has no buffer. */
    public OutputStream bytesErr() {
        return bytesErr;
    }

    public boolean isErrInteractive() {
        return window.isErrInteractive();
    }

    /** Prints {@code jarquet: message} on standard error as one line, whatever characters the message holds. */
    public void complain(String message) {
        err.println("jarquet: " + TerminalText.escape(message));
    }
}
