package io.jarquet.dataset.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SchemaPageTest {
    private static final String REGENERATE =
            "mvn -q -pl dataset -am test -Dtest=SchemaPageTest -Dsurefire.failIfNoSpecifiedTests=false -Djarquet.regenerate";

    @Test
    void thePageFollowsFromTheDeclarations() throws IOException {
        Path page = Path.of(System.getProperty("jarquet.project"), "docs", "schema.md");
        String current = SchemaPage.render();
        if (Boolean.getBoolean("jarquet.regenerate")) {
            Files.writeString(page, current);
        }

        assertThat(Files.readString(page))
                .withFailMessage("docs/schema.md is stale. Write it again with%n%n    %s%n", REGENERATE)
                .isEqualTo(current);
    }
}
