package io.jarquet.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import io.jarquet.maven.internal.coordinates.Gav;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;

/** A Maven repository on loopback, which can be told to misbehave. It also answers as a proxy. */
final class LoopbackRepository implements AutoCloseable {
    final Map<String, byte[]> files = new ConcurrentHashMap<>();
    final List<String> requests = new CopyOnWriteArrayList<>();

    /** Sees each request first, and says whether it has answered it. */
    volatile Predicate<HttpExchange> gate = exchange -> false;

    private final Map<String, Queue<HttpHandler>> faults = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    LoopbackRepository() throws IOException {
        // Without this, each small answer waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    static String hash(String algorithm, String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    void put(String path, String content) {
        files.put(path, content.getBytes(UTF_8));
        files.put(path + ".sha1", hash("SHA-1", content).getBytes(UTF_8));
    }

    /** Publishes each POM, a jar whose content is its coordinates, and the lists of versions. */
    void publish(Poms poms) {
        poms.all().forEach((Gav gav, String text) -> {
            String library = gav.groupId() + "/" + gav.artifactId() + "/";
            String stem = library + gav.version() + "/" + gav.artifactId() + "-" + gav.version();
            put(stem + ".pom", text);
            put(stem + ".jar", gav.toString());
            String[] versions = poms.versions(gav.library()).stream()
                    .map(version -> Poms.tag("version", version))
                    .toArray(String[]::new);
            put(
                    library + "maven-metadata.xml",
                    Poms.tag("metadata", Poms.tag("versioning", Poms.tag("versions", versions))));
        });
    }

    /** Has the next requests for a path answered by these handlers. */
    void first(String path, HttpHandler... handlers) {
        faults.put(path, new ConcurrentLinkedQueue<>(List.of(handlers)));
    }

    static HttpHandler status(int code, String... header) {
        return exchange -> {
            if (header.length > 0) {
                exchange.getResponseHeaders().add(header[0], header[1]);
            }
            exchange.sendResponseHeaders(code, -1);
        };
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath().substring(1);
        requests.add(path);
        HttpHandler fault = faults.containsKey(path) ? faults.get(path).poll() : null;
        if (fault != null) {
            fault.handle(exchange);
        } else if (!gate.test(exchange)) {
            byte[] content = files.get(path);
            exchange.sendResponseHeaders(content == null ? 404 : 200, content == null ? -1 : content.length);
            if (content != null) {
                exchange.getResponseBody().write(content);
            }
        }
        exchange.close();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
