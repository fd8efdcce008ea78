package io.jarquet.benchmarks.internal.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A process of {@code jarquet serve}, and a client of it. */
final class Served implements AutoCloseable {
    private final Process process;
    private final URI address;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    Served(List<String> command, String heap) throws IOException {
        var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().merge("JAVA_OPTS", heap, (theirs, ours) -> ours + " " + theirs);
        process = builder.start();
        String line = process.inputReader(UTF_8).readLine();
        if (line == null) {
            throw new IOException(String.join(" ", command) + " printed no address");
        }
        address = URI.create(line);
    }

    static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    HttpResponse<String> get(String path) throws IOException, InterruptedException {
        return client.send(HttpRequest.newBuilder(address.resolve(path)).build(), HttpResponse.BodyHandlers.ofString());
    }

    /** Runs a script in the console, and returns its page when it has ended. */
    String run(String script) throws IOException, InterruptedException {
        return get("/sql?wait=1&" + address.getQuery() + "&q=" + encoded(script))
                .body();
    }

    /** Returns the most memory that the process has held, as Linux tells it. */
    String peakMemory() throws IOException {
        Path status = Path.of("/proc", Long.toString(process.pid()), "status");
        return !Files.exists(status)
                ? "unknown"
                : Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("VmHWM:"))
                        .map(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024 + " MiB")
                        .findFirst()
                        .orElse("unknown");
    }

    double cpuSeconds() {
        return process.info()
                .totalCpuDuration()
                .map(time -> time.toNanos() / 1e9)
                .orElse(Double.NaN);
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
