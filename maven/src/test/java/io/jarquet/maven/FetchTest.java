package io.jarquet.maven;

import static io.jarquet.maven.LoopbackRepository.hash;
import static io.jarquet.maven.LoopbackRepository.status;
import static io.jarquet.maven.Poms.bom;
import static io.jarquet.maven.Poms.dependencies;
import static io.jarquet.maven.Poms.dependency;
import static io.jarquet.maven.Poms.managing;
import static io.jarquet.maven.Poms.movedTo;
import static io.jarquet.maven.Poms.parent;
import static io.jarquet.maven.Poms.tag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FetchTest {
    private static final String JAR = "g/b/1/b-1.jar";

    @TempDir
    private Path home;

    private Path folder;
    private LoopbackRepository remote;

    @BeforeEach
    void publish() throws IOException {
        folder = home.resolve("jars");
        remote = new LoopbackRepository();
        remote.publish(new Poms()
                .pom("bom:1", managing(dependency("b:1")))
                .pom("parent:1", managing(bom("bom:1")))
                .jar("a:1", parent("parent:1"), dependencies(dependency("b:"), dependency("t:1", tag("scope", "test"))))
                .jar("b:1")
                .jar("old:1", movedTo("b:1"))
                .jar("v:1.9")
                .jar("v:1.10")
                .jar("v:2")
                .jar("v:3-SNAPSHOT"));
    }

    @AfterEach
    void stop() {
        remote.close();
    }

    private Fetch withSettings(String settings, String... lines) throws IOException {
        return Fetch.of(List.of(lines))
                .into(folder)
                .settings(Files.writeString(home.resolve("settings.xml"), tag("settings", settings)));
    }

    private Fetch fetch(String... lines) throws IOException {
        return withSettings("", lines).repository(remote.address());
    }

    private List<String> fetched() throws IOException {
        try (var files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> file.getFileName().toString())
                    .filter(name -> !name.endsWith(".sha1"))
                    .sorted()
                    .toList();
        }
    }

    private static void sleep(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean refuse(HttpExchange exchange, HttpHandler how) {
        try {
            how.handle(exchange);
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aJarComesWithItsPomParentsAndBomsAndOnRequestItsDependencies() throws IOException {
        FetchSummary first = fetch("# comment", "", " g:a:1 \r").run();
        assertThat(fetched()).containsExactly("a-1.jar", "a-1.pom", "bom-1.pom", "parent-1.pom");
        assertThat(folder.resolve("g/a/1/a-1.jar")).hasContent("g:a:1");
        assertThat(first.downloaded()).isEqualTo(4);

        FetchSummary second = fetch("g:a:1").withDependencies(true).run();
        assertThat(fetched()).containsExactly("a-1.jar", "a-1.pom", "b-1.jar", "b-1.pom", "bom-1.pom", "parent-1.pom");
        assertThat(List.of(second.downloaded(), second.present())).containsExactly(2L, 4L);
        assertThat(remote.requests).doesNotHaveDuplicates();
    }

    @Test
    void aLibraryMeansItsLatestReleaseAndARangeAllInIt() throws IOException {
        fetch("g:v").run();
        assertThat(fetched()).containsExactly("v-2.jar", "v-2.pom");
        fetch("g:v:[1, 2)").versions(Fetch.Versions.LATEST).run();
        assertThat(fetched()).contains("v-1.10.jar").hasSize(4);
        fetch("g:v:[1,2)").run();
        assertThat(fetched()).contains("v-1.9.jar").hasSize(6);
        assertThat(fetch("g:v").versions(Fetch.Versions.ALL).run().present()).isEqualTo(6);
    }

    @Test
    void packagingAndRelocationsChooseTheFile() throws IOException {
        remote.put("g/v/2/v-2-sources.jar", "sources");
        FetchSummary summary = fetch("g:bom:1", "g:old:1", "g:v:2:jar:sources").run();

        assertThat(fetched())
                .containsExactly("b-1.jar", "b-1.pom", "bom-1.pom", "old-1.pom", "v-2-sources.jar", "v-2.pom");
        assertThat(summary.warnings()).containsExactly("g:old:1: it has moved to g:b:1");
    }

    @Test
    void whatIsMissingCostsNothingElse() throws IOException {
        remote.files.remove("g/parent/1/parent-1.pom");
        FetchSummary summary = fetch("g:none:1", "g:none", "g:v:[7,8)", "g:a:1").run();

        assertThat(summary.failures())
                .containsExactly(
                        "g:none: not found at " + remote.address(),
                        "g:none:1: not found at " + remote.address(),
                        "g:v:[7,8): the repository lists no such release");
        assertThat(summary.warnings()).containsExactly("g:a:1: parent g:parent:1 is missing");
        assertThat(fetched()).containsExactly("a-1.jar", "a-1.pom");
    }

    @Test
    void aFileWithAWrongChecksumIsNotKeptAndOneWithNoneIsCounted() throws IOException {
        remote.files.put(JAR, new byte[] {1});
        remote.files.remove("g/b/1/b-1.pom.sha1");
        FetchSummary summary = fetch("g:b:1").run();

        assertThat(summary.failures()).singleElement().asString().startsWith("g:b:1: its checksum");
        assertThat(summary.unchecked()).isEqualTo(1);
        assertThat(fetched()).containsExactly("b-1.pom");
    }

    @Test
    void aLockedLineMeansOneFileWithThoseBytes() throws IOException {
        FetchSummary summary = fetch(
                        "g:a:1 sha256:" + hash("SHA-256", "g:a:1"), "g:b:1 sha256:" + hash("SHA-256", "other bytes"))
                .run();

        assertThat(fetched()).containsExactly("a-1.jar");
        assertThat(summary.failures()).singleElement().asString().contains("g:b:1", "not the list's");
    }

    @Test
    void aDamagedFileIsFetchedAgain() throws IOException {
        fetch("g:b:1").run();
        Files.writeString(folder.resolve(JAR), "g:");

        assertThat(fetch("g:b:1").run().downloaded()).isEqualTo(1);
        assertThat(folder.resolve(JAR)).hasContent("g:b:1");
    }

    @Test
    void passingFaultsAreRetried() throws IOException {
        remote.first("g/a/1/a-1.jar", status(500));
        remote.first("g/v/2/v-2.jar", exchange -> sleep(5_000));
        remote.first("g/v/1.9/v-1.9.jar.sha1", status(502));
        remote.first(JAR, exchange -> {
            exchange.sendResponseHeaders(200, 5);
            exchange.getResponseBody().write('g');
            exchange.getResponseBody().flush();
        });
        String impatient = tag("server", tag("id", "s"), tag("configuration", tag("requestTimeout", "1000")));
        FetchSummary summary = withSettings(tag("servers", impatient), "g:a:1", "g:b:1", "g:v:2", "g:v:1.9")
                .repository("s", remote.address())
                .run();

        assertThat(summary.failures()).isEmpty();
        assertThat(summary.unchecked()).isZero();
        assertThat(folder.resolve(JAR)).hasContent("g:b:1");
        assertThat(Collections.frequency(remote.requests, "g/v/2/v-2.jar")).isGreaterThan(1);
    }

    @Test
    void itWaitsAsLongAsA429Says() throws IOException {
        long[] times = new long[2];
        remote.first(
                JAR,
                exchange -> {
                    times[0] = System.nanoTime();
                    status(429, "Retry-After", "1").handle(exchange);
                },
                exchange -> {
                    times[1] = System.nanoTime();
                    status(429, "Retry-After", "0").handle(exchange);
                });

        assertThat(fetch("g:b:1").run().failures()).isEmpty();
        assertThat(times[1] - times[0]).isGreaterThan(900_000_000L);
    }

    @Test
    void aRepositoryThatKeepsRefusingIsLeftAlone() throws IOException {
        remote.gate = exchange -> refuse(exchange, status(429, "Retry-After", "3600"));
        String[] lines = IntStream.range(0, 200).mapToObj(i -> "g:a" + i).toArray(String[]::new);

        assertThat(fetch(lines).run().failures()).hasSize(200).anyMatch(failure -> failure.contains("429"));
        assertThat(remote.requests).hasSizeLessThan(30);
    }

    @Test
    void itKeepsToFourConnections() throws IOException {
        AtomicInteger open = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        remote.gate = exchange -> {
            most.accumulateAndGet(open.incrementAndGet(), Math::max);
            sleep(30);
            open.decrementAndGet();
            return false;
        };
        fetch(IntStream.range(0, 12).mapToObj(i -> "g:a" + i).toArray(String[]::new))
                .run();

        assertThat(most.get()).isBetween(2, 4);
    }

    @Test
    void theDefaultRepositoryIsReachedThroughTheSettingsMirrorWithItsCredentials() throws IOException {
        remote.gate = exchange ->
                !("Basic dXNlcjpzZWNyZXQ=".equals(exchange.getRequestHeaders().getFirst("Authorization"))
                                && "t".equals(exchange.getRequestHeaders().getFirst("Token")))
                        && refuse(exchange, status(401, "WWW-Authenticate", "Basic realm=\"r\""));
        String mirror =
                tag("mirrors", tag("mirror", tag("id", "m"), tag("mirrorOf", "*"), tag("url", remote.address() + "")));
        String header = tag("httpHeaders", tag("property", tag("name", "Token"), tag("value", "t")));
        String server = tag(
                "servers",
                tag(
                        "server",
                        tag("id", "m"),
                        tag("username", "user"),
                        tag("password", "secret"),
                        tag("configuration", header)));

        assertThat(withSettings(mirror, "g:b:1").run().failures()).isNotEmpty().allMatch(text -> text.contains("401"));
        assertThat(withSettings(mirror + server, "g:b:1").run().downloaded()).isEqualTo(2);
        assertThat(withSettings(mirror + server, "g:v:2")
                        .repository(remote.address())
                        .run()
                        .downloaded())
                .isEqualTo(2);
    }

    @Test
    void theSettingsProxyIsUsed() throws IOException {
        String proxy = tag(
                "proxy", tag("host", "127.0.0.1"), tag("port", remote.address().getPort() + ""));
        try (var behind = new LoopbackRepository()) {
            FetchSummary summary = withSettings(tag("proxies", proxy), "g:b:1")
                    .repository(behind.address())
                    .run();

            assertThat(summary.downloaded()).isEqualTo(2);
            assertThat(behind.requests).isEmpty();
        }
    }

    @Test
    void aPomCanNameNeitherAnotherRepositoryNorAnotherFolder() throws IOException {
        try (var other = new LoopbackRepository()) {
            String named = tag("repositories", tag("repository", tag("id", "o"), tag("url", other.address() + "")));
            remote.publish(new Poms()
                    .jar(
                            "odd:1",
                            named,
                            parent("g:..:.."),
                            dependencies(dependency("g:x:../../.."), dependency("none:1"))));
            FetchSummary summary = fetch("g:odd:1").withDependencies(true).run();

            assertThat(summary.failures()).hasSize(2).anyMatch(text -> text.contains("no file can have"));
            assertThat(other.requests).isEmpty();
            assertThat(remote.requests).allMatch(path -> path.startsWith("g/odd/") || path.startsWith("g/none/"));
        }
    }

    @Test
    void aFolderThatWasFetchedServesAsARepository() throws IOException {
        fetch("g:a:1").run();
        URI first = folder.toUri();
        folder = home.resolve("copy");

        FetchSummary summary = withSettings("", "g:a:1").repository(first).run();
        assertThat(List.of(summary.downloaded(), summary.unchecked())).containsExactly(4L, 0L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"junit", "g:a:", "g:../a:1", "g:a:[1,", "g:a sha256:00", "g:a:1 sha256:xyz", "g:a:1 2"})
    void aMalformedLineIsNamed(String line) {
        assertThatThrownBy(() -> Fetch.of(List.of("g:a:1", line)))
                .isInstanceOf(MavenException.class)
                .hasMessageStartingWith("the list, line 2: ");
    }
}
