package io.jarquet.dataset.internal.views;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.manifest.DatasetOptions;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MacrosTest {
    private static Duck duck;

    @BeforeAll
    static void open() throws SQLException {
        DatasetOptions options = new DatasetOptions(List.of(), Map.of());
        duck = new Duck(ViewScript.render(new Manifest(1, 1, options, 1, 1, 1, false, Map.of(), List.of())));
    }

    @AfterAll
    static void close() throws SQLException {
        duck.close();
    }

    @Test
    void everyMacroHasAnExampleThatHolds() throws SQLException {
        for (Model definition : new Models().all()) {
            if (definition.isPublic()
                    && definition.isScalar()
                    && !definition.parameters().isEmpty()) {
                assertThat(definition.examples()).as(definition.name()).isNotEmpty();
            }
            for (Map.Entry<String, String> example : definition.examples().entrySet()) {
                assertThat(duck.value(example.getKey())).as(example.getKey()).isEqualTo(example.getValue());
            }
        }
    }

    /** The masks are those of the tables in JVMS 4.1, 4.5, 4.6 and 4.7.6. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class  | public=1 private=2 protected=4 static=8 final=10 super=20 interface=200 abstract=400 synthetic=1000 annotation=2000 enum=4000 module=8000
            field  | public=1 private=2 protected=4 static=8 final=10 volatile=40 transient=80 synthetic=1000 enum=4000
            method | public=1 private=2 protected=4 static=8 final=10 synchronized=20 bridge=40 varargs=80 native=100 abstract=400 strict=800 synthetic=1000
            """)
    void flagsHaveTheSpecificationsNames(String kind, String masks) throws SQLException {
        List<String> names = new ArrayList<>();
        for (String pair : masks.split(" ", -1)) {
            String name = pair.substring(0, pair.indexOf('='));
            int mask = Integer.parseInt(pair.substring(name.length() + 1), 16);
            names.add(name);
            assertThat(duck.value(kind + "_flags(" + mask + ")")).isEqualTo("[" + name + "]");
            assertThat(duck.value("[has_flag(%d, '%s'), has_flag(%d, '%s')]".formatted(mask, name, ~mask, name)))
                    .isEqualTo("[true, false]");
        }
        assertThat(duck.value(kind + "_flags(65535)")).isEqualTo(names.toString());
        assertThat(duck.value(kind + "_flags(NULL)")).isNull();
    }

    @Test
    void aMisspeltFlagIsAnError() {
        assertThatThrownBy(() -> duck.value("has_flag(8, 'statik')")).hasMessageContaining("named statik");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', nullValues = "NULL", textBlock = """
            java_member('m', '(BCDFIJSZ)V')             | void m(byte, char, double, float, int, long, short, boolean)
            java_member('m', '()[[LL;')                 | L[][] m()
            java_member('m', '(La)V;[[ILI;)Lb(c);')     | b(c) m(a)V, int[][], I)
            java_member('m', '(Q)V')                    | m (Q)V
            java_member('f', 'Lbroken')                 | f Lbroken
            len(parameter_types('()V'))                 | 0
            parameter_types('I')                        | NULL
            return_type('(I)')                          | NULL
            java_release(44)                            | NULL
            java_release(45, 3)                         | 1.1
            java_release(49)                            | 5
            java_release(55, 65535)                     | 11
            java_release(56, 65535)                     | 12-preview
            java_release(69, 0)                         | 25
            version_key(NULL)                           | NULL
            """)
    void edgeCases(String expression, String expected) throws SQLException {
        assertThat(duck.value(expression)).isEqualTo(expected);
    }

    @Test
    void versionsSortAsMavenSortsThem() throws SQLException {
        List<String> numbers = List.of("0", "1", "1", "2", "9", "10", "007", "20040616", "12345678901234567890123");
        List<String> qualifiers = List.of(
                "alpha",
                "a",
                "b",
                "Beta",
                "M",
                "milestone",
                "RC",
                "cr",
                "SNAPSHOT",
                "GA",
                "Final",
                "RELEASE",
                "sp",
                "jre",
                "jr",
                "android",
                "v",
                "_",
                "+build");
        Random random = new Random(1);
        List<String> versions = new ArrayList<>(List.of("", "1.", "1-", "1..2", ".1", "-1", "1--2", "r09", "final"));
        while (versions.size() < 1200) {
            StringBuilder version = new StringBuilder(pick(random, List.of("1", "1", "2")));
            for (int i = random.nextInt(3); i > 0; i--) {
                version.append('.').append(pick(random, numbers));
            }
            for (int i = random.nextInt(3); i > 0; i--) {
                version.append(pick(random, List.of("-", "-", ".", "")))
                        .append(pick(random, random.nextInt(4) == 0 ? numbers : qualifiers))
                        .append(pick(random, List.of("", "", "0", "1", "2", "10", "-1")));
            }
            versions.add(version.toString());
        }
        List<String> keys = duck.column("SELECT version_key(unnest(string_split(?, ' ')))", String.join(" ", versions));
        List<ComparableVersion> maven =
                versions.stream().map(ComparableVersion::new).toList();
        List<String> differences = new ArrayList<>();
        for (int i = 0; i < versions.size(); i++) {
            for (int j = 0; j < versions.size(); j++) {
                int ours = Integer.signum(keys.get(i).compareTo(keys.get(j)));
                int theirs = Integer.signum(maven.get(i).compareTo(maven.get(j)));
                if (ours <= 0 && ours != theirs && !(ours < 0 && hasVersionBetween(maven.get(i), maven.get(j)))) {
                    differences.add(versions.get(i) + " against " + versions.get(j));
                }
            }
        }
        assertThat(differences.stream().limit(20)).isEmpty();
    }

    /** Maven's order has cycles, which no key can follow: 1.0.alpha.1 is below 1 and 1 below 1-jre, yet it is above 1-jre. */
    private static boolean hasVersionBetween(ComparableVersion low, ComparableVersion high) {
        return IntStream.rangeClosed(0, low.toString().length())
                .mapToObj(length -> new ComparableVersion(low.toString().substring(0, length)))
                .anyMatch(prefix -> low.compareTo(prefix) < 0 && prefix.compareTo(high) < 0);
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
