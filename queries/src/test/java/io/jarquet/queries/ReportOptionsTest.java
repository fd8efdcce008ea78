package io.jarquet.queries;

import static io.jarquet.queries.ReportOptions.defaults;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every report gets for nothing: a selection of archives, a limit, parameters, and remarks. */
class ReportOptionsTest extends ReportTestBase {
    private String names;
    private String parameters;

    /** Each archive holds one class, which is named after it. */
    @Override
    protected void writeCorpus(Path repository) throws IOException {
        Map<String, byte[]> classes = Javac.compile(
                "class A9 {} class A10 {} class ARc {} class ASnapshot {} class ATests {} class OnlySnapshot {}"
                        + " class Loose {} class InOld {} class InNew {} class Other {}");
        for (String pair : List.of(
                "g:a:1.9 A9",
                "g:a:1.10 A10",
                "g:a:1.10:tests ATests",
                "g:a:1.10-rc1 ARc",
                "g:a:2.0-SNAPSHOT ASnapshot",
                "g:s_s:1-SNAPSHOT OnlySnapshot",
                "g.sub:sxs:1 Other")) {
            String[] parts = pair.split(" ", -1);
            jar(classes, parts[1]).writeTo(jarOf(repository, parts[0]));
        }
        // A group of several parts that is no domain name is known only from a POM.
        Files.writeString(
                repository.resolve("g/sub/sxs/1/sxs-1.pom"),
                "<project><groupId>g.sub</groupId><artifactId>sxs</artifactId><version>1</version></project>");
        jar(classes, "Loose").add("Bad.class", "junk").writeTo(repository.resolve("loose.jar"));
        new Jar().add("in.jar", jar(classes, "InOld").toBytes()).writeTo(jarOf(repository, "g:app:1"));
        new Jar().add("in.jar", jar(classes, "InNew").toBytes()).writeTo(jarOf(repository, "g:app:2"));
        jar(classes, "A9").writeTo(jarOf(repository, "h:emptied:1"));
        new Jar().add("A9.java", "").writeTo(jarOf(repository, "h:emptied:2:sources"));
        new Jar().add("style.css", "").writeTo(jarOf(repository, "h:resources:1"));
        Files.writeString(repository.resolve("broken.jar"), "<html>");
        names = Files.writeString(repository.resolveSibling("names.sql"), """
                        -- name: names
                        -- question: Which classes are there?
                        -- limit: 12
                        CREATE TEMP TABLE kept AS SELECT DISTINCT class_name FROM member_uses;
                        FROM kept ORDER BY class_name;
                        """).toString();
        parameters = Files.writeString(repository.resolveSibling("parameters.sql"), """
                        -- name: parameters
                        -- question: What was given?
                        -- param: n A number.
                        -- param: share A fraction.
                        -- param: word Text.
                        SET VARIABLE n = 1;
                        SET VARIABLE twice = 2 * getvariable('n');
                        SET VARIABLE share = 0.5;
                        SET VARIABLE word = 'x';
                        SELECT getvariable('twice') AS twice, getvariable('share') AS share, getvariable('word') AS word;
                        """)
                .toString();
    }

    private static Jar jar(Map<String, byte[]> classes, String name) {
        return new Jar().add(name + ".class", classes.get(name + ".class"));
    }

    @Test
    void latestKeepsTheHighestReleaseWithItsClassifiersAndNestedArchives() {
        assertThat(report(names, defaults().latest()))
                .containsExactly("A10", "ATests", "InNew", "Loose", "OnlySnapshot", "Other");
    }

    @ParameterizedTest
    @CsvSource({
        "g:a, A10 A9 ARc ASnapshot ATests",
        "g:a:1.9, A9",
        "g:app, InNew InOld",
        "g.sub, Other",
        "g*:s_s, OnlySnapshot",
        "*:s*, OnlySnapshot Other"
    })
    void onlyMatchesCoordinates(String pattern, String expected) {
        assertThat(String.join(" ", report(names, defaults().only(pattern)))).isEqualTo(expected);
    }

    @Test
    void onlyAndLatestCombine() {
        assertThat(report(
                        names, defaults().only("g:a:1.9", "g:a:*-rc1", "g:app").latest()))
                .containsExactly("ARc", "InNew");
    }

    @Test
    void latestNamesTheLibrariesThatItLeavesWithoutAClass() {
        assertThat(corpus.report(names, defaults().latest()).remarks())
                .filteredOn(remark -> remark.contains("left out"))
                .singleElement()
                .asString()
                .endsWith(": h:emptied.");
    }

    @Test
    void aPatternThatMatchesNothingIsAnErrorAndNotAZero() {
        assertThatThrownBy(() -> report(names, defaults().only("g:a", "g:it's")))
                .isInstanceOf(JarquetException.class)
                .hasMessageContaining("no archive has the coordinates g:it's");
    }

    @Test
    void aSelectionEndsWithItsReport() {
        assertThat(report(names, defaults().only("g.sub"))).hasSize(1);
        assertThat(query("SELECT count(*) FROM classes")).containsExactly("10");
    }

    @Test
    void aListIsCutOnlyIfItHadMoreRows() {
        assertThat(report(names, defaults().limit(2))).containsExactly("A10", "A9");
        assertThat(corpus.report(names, defaults().limit(9)).isCut()).isTrue();
        assertThat(corpus.report(names, defaults().limit(10)).isCut()).isFalse();
        assertThat(report(names, defaults().limit(0))).hasSize(10);
    }

    @Test
    void remarksSayWhatCouldNotBeReadOfTheSelection() {
        assertThat(corpus.report(names).remarks())
                .containsExactly(
                        "Could not be read: 1 of 16 archives and 1 of 12 class entries (the table errors lists 2 in all).");
        assertThat(corpus.report(names, defaults().only("g:app")).remarks())
                .containsExactly("Only g:app.", "Could not be read: 0 of 4 archives and 0 of 2 class entries.");
    }

    @Test
    void parametersReplaceTheirDefaultsAndStayText() {
        assertThat(report(parameters)).containsExactly("2 0.5 x");
        assertThat(report(
                        parameters,
                        defaults().param("n", 21).param("share", 0.25).param("word", "'); --")))
                .containsExactly("42 0.25 '); --");
    }

    @ParameterizedTest
    @CsvSource({
        "n, 1.5, takes a whole number",
        "n, many, takes a whole number",
        "share, half, is not one",
        "m, 1, no parameter 'm'"
    })
    void aWrongParameterIsRefused(String name, String value, String message) {
        assertThatThrownBy(() -> report(parameters, defaults().param(name, value)))
                .isInstanceOf(JarquetException.class)
                .hasMessageContaining(message);
    }
}
