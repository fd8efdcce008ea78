package io.jarquet.web.internal.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.queries.internal.output.OutputFile;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** An HTTP response, whose body may stream. */
public record Reply(int status, Map<String, String> headers, OutputFile.Content body) {
    public interface Sink {
        void send(Reply reply) throws IOException;
    }

    public static Reply text(int status, String text) {
        return of(status, "text/plain", text + "\n");
    }

    static Reply of(int status, String type, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return streamed(status, type, out -> out.write(bytes)).with("Content-Length", Integer.toString(bytes.length));
    }

    static Reply streamed(int status, String type, OutputFile.Content body) {
        return new Reply(status, Map.of("Content-Type", type + "; charset=utf-8"), body);
    }

    Reply with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Reply(status, more, body);
    }
}
