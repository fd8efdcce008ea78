package io.jarquet.queries.library;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.queries.ReportTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Names to which DuckDB's {@code hash} gives one number are still two names. */
class SimilarNamesTest extends ReportTestBase {
    private static final String USED = "p/ShapeA/WidgetA";
    private static final String OTHER = "p/ShapeX/WidgetD";

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        Map<String, byte[]> classes = Javac.compile(
                "package p.ShapeA; public class WidgetA {}",
                "package p.ShapeX; public class WidgetD extends Thread {}",
                "public class First extends p.ShapeA.WidgetA {}",
                "public class Second extends p.ShapeX.WidgetD {}");
        Map<String, String> holders = Map.of("used", USED, "other", OTHER, "first", "First", "second", "Second");
        for (var holder : holders.entrySet()) {
            String entry = holder.getValue() + ".class";
            new Jar().add(entry, classes.get(entry)).writeTo(jarOf(repository, "g:" + holder.getKey() + ":1"));
        }
        Files.writeString(repository.resolve("g/first/1/first-1.pom"), """
                <project>
                  <modelVersion>4.0.0</modelVersion><groupId>g</groupId><artifactId>first</artifactId><version>1</version>
                  <dependencies>
                    <dependency><groupId>g</groupId><artifactId>used</artifactId><version>1</version></dependency>
                    <dependency><groupId>g</groupId><artifactId>other</artifactId><version>1</version></dependency>
                  </dependencies>
                </project>
                """);
    }

    @Test
    void theNamesCollide() {
        assertThat(query("SELECT hash('%s') = hash('%s')".formatted(USED, OTHER)))
                .containsExactly("true");
    }

    @Test
    void eachIsFoundAsASuperclass() {
        assertThat(
                        query(
                                "SELECT class_name, depth FROM class_depths WHERE class_name IN ('First', 'Second') ORDER BY ALL"))
                .containsExactly("First 2", "Second 3");
    }

    @Test
    void aMentionOfOneIsNoUseOfTheOther() {
        assertThat(report("unused-dependencies", "library", "dependencies")).containsExactly("g:first g:other");
    }

    @Test
    void eachIsCountedAsALabelAndAsAUse() {
        assertThat(query("""
                        CREATE TEMP TABLE hits AS
                        SELECT label, archive_id, class_id, 'call' AS kind, owner, 'm' AS name, '()V' AS descriptor, owner AS api,
                            1 AS sites, NULL::VARCHAR AS embedded_from
                        FROM class_occurrences, unnest(['%1$s', '%2$s']) l(label), unnest(['%1$s', '%2$s']) o(owner)
                        WHERE class_name = 'First';
                        SELECT label, sites FROM count_hits('hits') ORDER BY label
                        """.formatted(USED, OTHER))).containsExactly(USED + " 2", OTHER + " 2");
    }
}
