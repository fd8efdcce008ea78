package io.jarquet.extract.internal.hadoop;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.apache.hadoop.security.AccessControlException;

/** Repeats a request that may have failed only in passing. */
final class Retries {
    /** The pause before each further attempt. Connectors have their own, longer, retries for what they recognise. */
    private static final int[] PAUSE_MILLIS = {100, 900};

    interface Request<T> {
        T send() throws IOException;
    }

    private Retries() {}

    /** Returns the first answer, or throws the last failure, as NIO would name it or in one line. */
    static <T> T send(Request<T> request) throws IOException {
        for (int attempt = 0; ; attempt++) {
            try {
                return request.send();
            } catch (FileNotFoundException | NoSuchFileException e) {
                throw (IOException) new NoSuchFileException(e.getMessage()).initCause(e);
            } catch (AccessControlException | AccessDeniedException e) {
                throw (IOException) new AccessDeniedException(e.getMessage()).initCause(e);
            } catch (IOException | RuntimeException e) {
                // Connectors let the unchecked exceptions of their SDKs through.
                if (attempt == PAUSE_MILLIS.length) {
                    throw new IOException(firstLine(e), e);
                }
                pause(PAUSE_MILLIS[attempt]);
            }
        }
    }

    /** The message of a remote failure goes on with the server's stack trace. */
    private static String firstLine(Throwable failure) {
        String message = failure.getMessage();
        return message == null
                ? failure.toString()
                : message.lines().findFirst().orElse(failure.toString());
    }

    private static void pause(int millis) throws InterruptedIOException {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
