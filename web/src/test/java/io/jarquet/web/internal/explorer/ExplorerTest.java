package io.jarquet.web.internal.explorer;

import static io.jarquet.web.Client.encoded;
import static io.jarquet.web.Client.find;
import static io.jarquet.web.Client.links;
import static io.jarquet.web.Mirror.MARKUP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.queries.Index;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.web.Client;
import io.jarquet.web.Mirror;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The explorer over HTTP. The right answers follow from the sources in {@link Mirror}. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ExplorerTest {
    private static final String GREET = "/member?owner=org.acme.Greeter&name=greet";
    private static final String ENDLESS = "SELECT sum(hash(range)) FROM range(10000000000000)";

    private Mirror mirror;
    private Client client;
    private List<String> filesAtFirst;

    @BeforeAll
    void serve(@TempDir Path folder) throws IOException {
        mirror = Mirror.scannedIn(folder);
        Index.update(mirror.dataset());
        filesAtFirst = files();
        client = new Client(mirror.dataset(), Duration.ofHours(1));
    }

    @AfterAll
    void nothingWasWrittenToTheDataset() throws IOException {
        client.close();
        assertThat(files()).isEqualTo(filesAtFirst);
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.walk(mirror.dataset())) {
            return files.map(file -> file + " " + file.toFile().lastModified())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GREETE            | library org.acme:greeter
            poli              | class org.acme.Polite
            org.ac            | class org.acme.Greeter
            lang.Sys          | class java.lang.System
            forN              | member forName
            Class#for         | member java.lang.Class#forName
            org.acme.Greeter.sh | member org.acme.Greeter#shout
            Main::ru          | member org.shop.Main#run
            Hello             | string "Hello, "
            org.acme:greeter:1 | artifact org.acme:greeter:1.0
            """)
    void theStartOfANameIsEnoughForASuggestion(String typed, String expected) throws Exception {
        assertThat(JsonParser.parseString(client.page("/suggest?q=" + encoded(typed)))
                        .getAsJsonArray()
                        .asList())
                .map(each -> each.getAsJsonObject().get("kind").getAsString() + " "
                        + each.getAsJsonObject().get("text").getAsString())
                .contains(expected);
    }

    @Test
    @Tag("slow")
    void aSearchFindsThePartOfAName() throws Exception {
        assertThat(client.rows("/search?q=EET&part=libraries", "library")).containsExactly("org.acme:greeter");
        assertThat(client.rows("/search?q=olit&part=classes", "class_name")).containsExactly("org/acme/Polite");
        assertThat(client.rows("/search?q=reet&part=members", "owner", "direct_sites"))
                .containsExactly("org/acme/Greeter 2", "org/acme/Polite 1");
        assertThat(client.rows("/search?q=plug&part=strings", "text")).containsExactly("org.shop.Plugin");
    }

    @Test
    void aMembersUsersLeadDownToTheInstruction() throws Exception {
        assertThat(client.rows(GREET, "library", "sites", "classes")).containsExactly("org.shop:app 3 1");
        String sites = links(client.page(GREET + "&wait=1"), "3").get(0);
        assertThat(client.rows(sites, "class_name", "pc"))
                .containsExactly("org/shop/Main 3", "org/shop/Main 10", "org/shop/Main 17");
        String code = client.page(links(client.page(sites), "17").get(0));
        assertThat(find("(?s)id=\"here\">(.*?)</div>", code).get(0)).contains("invokevirtual", "org.acme.Polite");
    }

    @Test
    @Tag("slow")
    void aClassIsThatOfTheLatestVersionUnlessTheAddressPicksAnother() throws Exception {
        String latest = "/class?name=org.acme.Greeter";
        assertThat(client.rows(latest, "name")).containsExactly("<init>", "greet");
        assertThat(client.rows(latest + "&in=org/acme/greeter/1.0/greeter-1.0.jar", "name"))
                .contains("shout");
        assertThat(client.rows(latest + "&part=subtypes", "class_name")).containsExactly("org/acme/Polite");
        assertThat(client.rows("/class?name=org/acme/Polite&part=supertypes", "class_name", "origin"))
                .containsExactly("org/acme/Greeter corpus", "java/lang/Object JDK");
    }

    @Test
    @Tag("slow")
    void aMembersArgumentsLeadToTheirSites() throws Exception {
        assertThat(client.rows(GREET + "&part=arguments", "value", "sites")).containsExactly("Ada 2", "Bob 1");
        String sites =
                links(client.page(GREET + "&part=arguments&fragment=1"), "2").get(0);
        assertThat(client.rows(sites, "pc")).containsExactly("3", "17");
    }

    @Test
    @Tag("slow")
    void aLibrarysBreaksLeadToTheChangeAndItsUsers() throws Exception {
        String breaks = "/library?name=org.acme:greeter&part=breaks";
        assertThat(client.rows(breaks, "old_version", "new_version", "binary_breaks"))
                .containsExactly("1.0 2.0 1");
        String diff = links(client.page(breaks + "&fragment=1"), "1").get(1);
        assertThat(client.rows(diff, "change", "member")).containsExactly("removed void shout()");
        assertThat(client.rows(links(client.page(diff), "1").get(0), "class_name"))
                .containsExactly("org/shop/Main");
    }

    @Test
    @Tag("slow")
    void anArtifactHasItsLicenceItsTreeAndWhatFailsToLink() throws Exception {
        String app = "/artifact?id=org.shop:app:1";
        assertThat(client.rows(app + "&part=about", "item", "says")).contains("Licence MIT License", "Needs Java 17");
        String page = client.page(app + "&wait=1");
        assertThat(links(page, "org.acme:greeter:2.0")).containsExactly("/artifact?id=org.acme:greeter:2.0");
        assertThat(client.rows(app + "&part=check", "class_name", "target"))
                .containsExactly("org/shop/Main org/acme/Greeter#shout()V");
        assertThat(client.rows(
                        links(page, "1").stream()
                                .filter(link -> link.startsWith("/check"))
                                .findFirst()
                                .orElseThrow(),
                        "class_name"))
                .containsExactly("org/shop/Main");
        assertThat(client.rows("/artifact?part=check&at=" + encoded(Mirror.HOSTILE_JAR), "problem"))
                .doesNotContain("missing_method");
        assertThat(client.rows("/dependents?id=org.acme:greeter", "artifact_id"))
                .containsExactly("app");
    }

    /** In this report {@code name} is the property, and in its hits the method. */
    @Test
    @Tag("slow")
    void aKeyIsNotSoughtInAColumnOfTheHitsThatMeansSomethingElse() throws Exception {
        assertThat(client.rows("/report/system-properties?detail=1&row.name=user.home", "class_name"))
                .containsExactly("org/shop/Main");
    }

    @Test
    void bytecodeLinksToWhatAMethodReferenceNames() throws Exception {
        assertThat(links(client.page("/class?name=org.shop.Main"), "runFinalization\\(\\)"))
                .containsExactly("/member?owner=java/lang/System&name=runFinalization&descriptor=%28%29V");
    }

    @Test
    void rowsAreSortedAndPagedOverTheWholeResult() throws Exception {
        String page = client.page(
                client.console("SELECT range AS n FROM range(250)") + "&wait=1&part=rows&sort=n&desc=1&page=3");
        assertThat(page)
                .contains("Rows 201 to 250 of 250")
                .doesNotContain(client.address().getQuery().substring(7));
        assertThat(find("<td class=\"n\">(\\d+)", page))
                .hasSize(50)
                .startsWith("49")
                .endsWith("0");
        assertThat(client.page("/report/release-reach?part=rows&sort=java_release&desc=1&format=csv")
                        .lines())
                .map(line -> line.substring(0, line.indexOf(',')))
                .containsExactly("java_release", "17", "8");
    }

    @Test
    void aReportTakesItsSelectionAndParametersFromTheAddress() throws Exception {
        assertThat(client.rows(
                        "/report/called-methods?only=org.acme&latest=1&p.owner=java.lang.String", "name", "sites"))
                .containsExactly("concat 1");
        assertThat(client.send("GET", "/report/opcodes?only=absent&format=csv").body())
                .contains("no archive has");
    }

    @Test
    void noAddressNamesAFile(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("own.sql"), "-- name: own\n-- question: Why?\nSELECT 1");
        assertThat(client.send("GET", "/report/advisories?p.osv=" + file).statusCode())
                .isEqualTo(404);
        assertThat(client.send("GET", "/report" + file).statusCode()).isEqualTo(404);
        assertThat(client.send(
                                "GET",
                                "/artifact?at="
                                        + encoded(mirror.repository()
                                                .resolve("broken.jar")
                                                .toString()))
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void theConsoleNeedsTheSecret() throws Exception {
        for (String more : List.of("", "&format=csv", "&fragment=1", "&secret=0")) {
            assertThat(client.send("GET", "/sql?q=SELECT+1" + more).statusCode())
                    .isEqualTo(403);
        }
        String cookie = client.send("GET", client.address().toString())
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow();
        assertThat(cookie).contains("HttpOnly", "SameSite=Strict");
        assertThat(client.send(
                                "GET",
                                "/sql?q=SELECT+count(*)+AS+n+FROM+archives&format=csv",
                                "Cookie",
                                cookie.split(";", -1)[0])
                        .body()
                        .lines())
                .containsExactly("n", "5");
    }

    @Test
    void anotherHostOrSiteIsRefused() throws Exception {
        try (Socket socket =
                new Socket(client.address().getHost(), client.address().getPort())) {
            socket.getOutputStream()
                    .write("GET / HTTP/1.1\r\nHost: other.example\r\nConnection: close\r\n\r\n".getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 403");
        }
        var refused = client.send("GET", "/?format=csv", "Sec-Fetch-Site", "cross-site");
        assertThat(refused.statusCode()).isEqualTo(403);
        assertThat(refused.body()).doesNotContain("greeter");
        assertThat(refused.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'")
                .doesNotContain("unsafe");
    }

    @Test
    @Tag("slow")
    void aCancelledQueryMakesWayForTheNextAndPagesAnswerMeanwhile() throws Exception {
        String endless = client.console(ENDLESS) + "&fragment=1";
        assertThat(client.send("GET", endless).statusCode()).isEqualTo(202);
        assertThat(client.rows("/library?name=org.acme:greeter", "version")).containsExactly("1.0", "2.0");
        client.send("POST", endless);
        assertThat(client.rows(client.console("SELECT 7 AS n"), "n")).containsExactly("7");
    }

    @Test
    @Tag("slow")
    void aScriptCannotWriteOrLeaveAnythingForTheNext() throws Exception {
        Path file = mirror.repository().resolve("copy.csv");
        assertThat(client.send("GET", client.console("COPY (SELECT 1) TO '" + file + "'") + "&format=csv")
                        .statusCode())
                .isEqualTo(422);
        assertThat(file).doesNotExist();
        assertThat(client.rows(client.console("CREATE TABLE t AS SELECT 1 AS n; FROM t"), "n"))
                .containsExactly("1");
        assertThat(client.send("GET", client.console("FROM t") + "&format=csv").body())
                .contains("does not exist");
        assertThat(client.send("GET", client.console("FROM range(2000000)") + "&format=csv")
                        .body())
                .contains("more than 1,000,000 rows");
    }

    @Test
    @Tag("slow")
    void everyLinkOnTheHostileClassLeadsToAPage() throws Exception {
        String page = client.page("/class?wait=1&name=" + encoded(MARKUP));
        assertThat(page).doesNotContain("<img", "</script>\0");
        for (String link : links(page, "(?!CSV|JSON)[^<]*").stream()
                .filter(href -> href.matches("/(?!sql)[^#]*\\?.*") && !href.contains("sort="))
                .distinct()
                .toList()) {
            assertThat(client.page(link.replaceFirst("#.*", "") + "&wait=1")).doesNotContain("<img");
        }
        assertThat(client.rows("/string?text=" + encoded(Mirror.HOSTILE_STRING), "library", "sites"))
                .containsExactly(Mirror.HOSTILE_JAR + " 1");
        assertThat(client.rows("/report/reflection?detail=1&row.library=" + encoded(Mirror.HOSTILE_JAR), "class_name"))
                .containsExactly(MARKUP);
    }

    @Test
    @Tag("slow")
    void everyReportAnswersAndItsFirstCountLeadsSomewhere() throws Exception {
        for (Report report : ReportLibrary.all().stream()
                .filter(each -> each.input() == null)
                .toList()) {
            String page = client.page("/report/" + report.name() + "?wait=1");
            for (String count : links(page, "[\\d,.]+").stream().limit(1).toList()) {
                assertThat(client.page(count.replaceFirst("#.*", "") + (report.hasDetail() ? "&wait=1" : "")))
                        .as(count)
                        .doesNotContain("Nothing was found", "cannot tell which places");
            }
        }
    }

    @Test
    @Tag("slow")
    void aQueryStopsAtTheTimeLimitAndANewCommitIsPickedUp(@TempDir Path folder) throws Exception {
        Mirror growing = Mirror.scannedIn(folder);
        try (Client other = new Client(growing.dataset(), Duration.ofSeconds(1))) {
            assertThat(other.send("GET", other.console(ENDLESS) + "&format=csv").body())
                    .contains("time limit of 1 s");
            assertThat(other.page("/")).contains("no current index");
            growing.add("org.fresh:news:1", new Jar().addAll(Javac.compile("class News {}")), "");
            growing.scan();
            // Readers get the old commit until the new one is warm.
            for (int tries = 0; tries < 600 && !other.page("/").contains("org.fresh:news"); tries++) {
                Thread.sleep(100);
            }
            assertThat(other.rows("/artifact?id=org.fresh:news:1&part=classes", "class_name"))
                    .containsExactly("News");
        }
    }
}
