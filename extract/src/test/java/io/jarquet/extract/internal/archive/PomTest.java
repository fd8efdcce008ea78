package io.jarquet.extract.internal.archive;

import static io.jarquet.extract.internal.archive.Scanned.bytes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PomTest {
    private static final String OWN = "<groupId>g</groupId><artifactId>lib</artifactId><version>1</version>";
    private static final String SETTINGS = """
            <parent><groupId>pg</groupId><artifactId>pa</artifactId><version>9</version></parent>
            <properties><v> ${w}.1 </v><w>2</w><loop>${loop}x</loop><yes>true</yes><project.version>0</project.version></properties>
            <dependencyManagement><dependencies>
              <dependency><groupId>${project.groupId}</groupId><artifactId>managed</artifactId>
                <version>${v}</version><scope>test</scope><optional>true</optional></dependency>
            </dependencies></dependencyManagement>
            <profiles><profile><dependencies><dependency><artifactId>no</artifactId></dependency></dependencies></profile></profiles>
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "a, <version>3</version>, 3 jar null compile false true",
        "a, '<version>[1,2)</version><scope>runtime</scope>', '[1,2) jar null runtime false true'",
        "a, <version>${v}</version><optional>${yes}</optional>, 2.1 jar null compile true true",
        "a, <version>${project.version}-${pom.version}-${version}</version>, 1-1-1 jar null compile false true",
        "a, <version>${project.parent.version}</version>, 9 jar null compile false true",
        "a, <version>${inherited}</version>, ${inherited} jar null compile false false",
        "a, <version>${java.version}</version>, ${java.version} jar null compile false false",
        "a, <version>${loop}</version>, ${loop} jar null compile false false",
        "a, <version>1</version><classifier>${os}</classifier>, 1 jar ${os} compile false false",
        "a, '', null jar null null false false",
        "managed, '', 2.1 jar null test false true",
        "managed, <version>5</version>, 5 jar null test false true",
        "managed, <type>test-jar</type>, null test-jar null null false false"
    })
    void aDependencyIsResolvedAsFarAsItsPomSettlesIt(String artifact, String rest, String expected) throws IOException {
        Scanned scanned = scan(bytes(project(SETTINGS + dependency(artifact, rest))));

        assertThat(scanned.rows(
                        "pom_dependencies", "version", "type", "classifier", "scope", "is_optional", "is_resolved"))
                .containsExactly(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 20_000})
    void propertiesThatMultiplyOrChainWithoutEndStayAsWritten(int levels) throws IOException {
        var properties = new StringBuilder("<properties><p0>ha</p0>");
        for (int i = 1; i <= levels; i++) {
            properties.append("<p%d>${p%d}${p%2$d}</p%1$d>".formatted(i, i - 1));
        }
        String top = "${p" + levels + "}";

        Scanned scanned =
                scan(bytes(project(properties + "</properties>" + dependency("a", "<version>" + top + "</version>"))));

        assertThat(scanned.rows("pom_dependencies", "version", "is_resolved")).containsExactly(top + " false");
    }

    @Test
    void dependenciesPastTheLimitOnExpansionStayAsWrittenAndAreReported() throws IOException {
        String value = "x".repeat(1000);
        String one = "<dependency><groupId>g</groupId><artifactId>a</artifactId><version>${p}</version></dependency>";
        byte[] pom = bytes(project(
                "<properties><p>" + value + "</p></properties><dependencies>" + one.repeat(200) + "</dependencies>"));
        int affordable = (65_536 + pom.length) / value.length();

        Scanned scanned = scan(pom);

        List<String> rows = scanned.rows("pom_dependencies", "version", "is_resolved");
        assertThat(rows).hasSize(200);
        assertThat(rows.subList(0, affordable)).containsOnly(value + " true");
        assertThat(rows.subList(affordable, 200)).containsOnly("${p} false");
        assertThat(scanned.errors()).singleElement().asString().startsWith("limit_exceeded null lib-1.pom: ");
        assertThat(scanned.rows("archives", "group_id", "artifact_id", "version"))
                .containsExactly("g lib 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void aTagMayHaveAThousandAttributesAndNoMore(String encoding) throws IOException {
        String attributes =
                IntStream.range(0, 1000).mapToObj(i -> " a" + i + "='\">'").collect(Collectors.joining());
        String text = "<description>" + "a='b' ".repeat(2000) + "</description>";

        assertThat(scan(project(text + "<odd" + attributes + "/>").getBytes(encoding))
                        .errors())
                .isEmpty();
        assertThat(scan(project("<odd b=\"\"" + attributes + "/>").getBytes(encoding))
                        .errors())
                .singleElement()
                .asString()
                .startsWith("limit_exceeded null lib-1.pom: ")
                .contains("1000 attributes");
    }

    static Stream<byte[]> savedForms() {
        String pom =
                project("<name>S&oslash;ren&nbsp;Ø</name><odd/>" + dependency("a", "<version>1<!-- c --></version>"));
        return Stream.of(
                bytes("\uFEFF" + pom),
                pom.getBytes(ISO_8859_1),
                ("<?xml version='1.0' encoding='ISO-8859-1'?>\r\n" + pom).getBytes(ISO_8859_1),
                ("<?xml version='1.0' encoding='UTF-8'?>" + pom).getBytes(ISO_8859_1),
                ("<?xml version='1.0' encoding='UTF-16'?>" + pom).getBytes(UTF_16),
                bytes("<!DOCTYPE project SYSTEM 'missing.dtd' [<!ENTITY oslash '&#248;'>]>" + pom));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void aPomReadsTheSameHoweverItWasSaved(byte[] pom) throws IOException {
        Scanned scanned = scan(pom);

        assertThat(scanned.errors()).isEmpty();
        assertThat(scanned.rows("pom_dependencies", "group_id", "artifact_id", "version"))
                .containsExactly("g a 1");
    }

    @Test
    void anExternalEntityIsNeverRead() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "hidden");
        String doctype = "<!DOCTYPE project [<!ENTITY x SYSTEM '" + secret.toUri() + "'>]>";

        Scanned scanned = scan(bytes(doctype + project(dependency("a", "<version>&x;</version>"))));

        assertThat(scanned.maps("pom_dependencies")).isEmpty();
        assertThat(scanned.errors())
                .singleElement()
                .asString()
                .contains("entity")
                .doesNotContain("hidden");
    }

    @ParameterizedTest
    @CsvSource({
        "'', empty",
        "<html><body><hr></body></html>, HTML",
        "<html><body>Moved</body></html>, HTML",
        "<project><groupId>g, ends too early",
        "<project><a></b></project>, line 1",
        "<metadata/>, no artifactId"
    })
    void aBrokenPomIsNamedAndCostsNoClass(String pom, String cause) throws IOException {
        Scanned scanned = scan(bytes(pom));

        assertThat(scanned.errors())
                .singleElement()
                .asString()
                .startsWith("malformed_metadata null lib-1.pom: ")
                .contains(cause);
        assertThat(scanned.classes).containsExactly("one");
    }

    private Scanned scan(byte[] pom) throws IOException {
        Files.write(folder.resolve("lib-1.pom"), pom);
        return Scanned.of(new Jar().add("A.class", "one").writeTo(folder.resolve("lib-1.jar")));
    }

    private static String project(String body) {
        return "<project>" + OWN + body + "</project>";
    }

    private static String dependency(String artifact, String rest) {
        return "<dependencies><dependency><groupId>g</groupId><artifactId>" + artifact + "</artifactId>" + rest
                + "</dependency></dependencies>";
    }
}
