package io.jarquet.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import io.jarquet.catalog.internal.address.Address;
import io.jarquet.web.internal.server.Server;
import io.jarquet.web.internal.work.Settings;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An explorer on a free port of loopback, and requests to it. */
public final class Client implements AutoCloseable {
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final Server server;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    public Client(Path dataset, Duration timeLimit) {
        server = Server.start(
                new Settings(Address.of(dataset), null, "1GB", null, timeLimit),
                "127.0.0.1",
                0,
                List.of(),
                warnings::add);
    }

    public static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    /** Returns the address that the command prints. */
    public URI address() {
        return URI.create(server.address());
    }

    /** Returns the console's address for a script, with the secret. */
    public String console(String script) {
        return "/sql?" + address().getQuery() + "&q=" + encoded(script);
    }

    public HttpResponse<String> send(String method, String path, String... headers)
            throws IOException, InterruptedException {
        var request =
                HttpRequest.newBuilder(address().resolve(path)).method(method, HttpRequest.BodyPublishers.noBody());
        return http.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    /** Returns a page on which nothing failed. */
    public String page(String path) throws IOException, InterruptedException {
        HttpResponse<String> reply = send("GET", path.replaceFirst("#.*", ""));
        assertThat(reply.statusCode()).as("%s: %s", path, reply.body()).isEqualTo(200);
        assertThat(find("(?s)role=\"alert\">(.*?)</pre>", reply.body()))
                .as(path)
                .isEmpty();
        return reply.body();
    }

    /** Downloads a panel, and returns each row as its values in these columns. */
    public List<String> rows(String path, String... columns) throws IOException, InterruptedException {
        return JsonParser.parseString(page(path + (path.contains("?") ? "&" : "?") + "format=json"))
                .getAsJsonArray()
                .asList()
                .stream()
                .map(row -> Stream.of(columns)
                        .map(column -> row.getAsJsonObject().get(column))
                        .map(value -> value.isJsonNull() ? "NULL" : value.getAsString())
                        .collect(joining(" ")))
                .toList();
    }

    /** Returns where the links of a page with this text lead. */
    public static List<String> links(String html, String textPattern) {
        return find("<a href=\"([^\"]*)\">" + textPattern + "</a>", html).stream()
                .map(href -> href.replace("&#x3D;", "=").replace("&amp;", "&"))
                .toList();
    }

    public static List<String> find(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Override
    public void close() {
        server.close();
        assertThat(warnings).isEmpty();
    }
}
