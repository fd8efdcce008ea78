package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AndroidLibraryTest {
    @TempDir
    Path folder;

    @Test
    void theClassesJarOfAnAarIsTheLibrarysOwnCodeAndAJarInLibsIsNot() throws IOException {
        publish(1, "public class Widget { public void gone() {} }");
        publish(2, "public class Widget {}");
        Path dataset = folder.resolve("dataset");
        jarquet("scan", folder.resolve("repository"), "-o", dataset, "--no-index");

        Run owners = jarquet("sql", dataset, "--format=csv", """
                SELECT DISTINCT c.name, a.artifact_id, a.version
                FROM classes c JOIN entries USING (class_id) JOIN archives a USING (archive_id)
                ORDER BY ALL""");
        Run diff = jarquet("diff", dataset, "org.example:ui:1", "org.example:ui:2", "--format=csv");

        assertThat(owners.out().lines().skip(1)).containsExactly("Bundled,,", "Widget,ui,1", "Widget,ui,2");
        assertThat(diff.out()).as(diff.err()).contains("gone");
    }

    private void publish(int version, String source) throws IOException {
        Path own = new Jar().addAll(Javac.compile(source)).writeTo(folder.resolve("own.jar"));
        Path bundled = new Jar().addAll(Javac.compile("class Bundled {}")).writeTo(folder.resolve("bundled.jar"));
        new Jar()
                .add("classes.jar", Files.readAllBytes(own))
                .add("libs/bundled.jar", Files.readAllBytes(bundled))
                .writeTo(folder.resolve("repository/org/example/ui/" + version + "/ui-" + version + ".aar"));
    }
}
