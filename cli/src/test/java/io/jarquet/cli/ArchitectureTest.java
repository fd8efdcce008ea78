package io.jarquet.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which part of the product may use what. */
class ArchitectureTest {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (?:static )?io\\.jarquet\\.(\\w+)");
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(
                    "io.jarquet.schema",
                    "io.jarquet.dataset",
                    "io.jarquet.ingest",
                    "io.jarquet.extract",
                    "io.jarquet.maven",
                    "io.jarquet.models",
                    "io.jarquet.catalog",
                    "io.jarquet.queries",
                    "io.jarquet.web",
                    "io.jarquet.cli");

    /** This reads sources, since {@code spark} and {@code benchmarks} are on no class path of this module. */
    @Test
    void modulesUseOnlyWhatTheArchitectureGivesThem() throws IOException {
        Path project = Path.of(System.getProperty("jarquet.project"));
        Map<String, Set<String>> allowed = new HashMap<>();
        for (String line : Files.readAllLines(project.resolve("ARCHITECTURE.md"))) {
            Matcher row = Pattern.compile("\\| `(\\w+)` \\|[^|]+\\|([^|]*)\\|").matcher(line);
            if (row.matches() && Files.exists(project.resolve(row.group(1)).resolve("pom.xml"))) {
                Set<String> used = new HashSet<>(Set.of(row.group(1)));
                // A module may use what its modules use, and those come first in the table.
                Pattern.compile("`(\\w+)`")
                        .matcher(row.group(2))
                        .results()
                        .forEach(name -> used.addAll(allowed.get(name.group(1))));
                allowed.put(row.group(1), used);
            }
        }
        try (Stream<Path> folders = Files.list(project)) {
            assertThat(folders.filter(folder -> Files.exists(folder.resolve("pom.xml")))
                            .map(folder -> folder.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(allowed.keySet());
        }
        for (String module : allowed.keySet()) {
            try (Stream<Path> files = Files.walk(project.resolve(module).resolve("src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    assertThat(IMPORT.matcher(Files.readString(file)).results().map(name -> name.group(1)))
                            .as("%s", file)
                            .isSubsetOf(allowed.get(module));
                }
            }
        }
    }

    @Test
    void noPackagesDependOnEachOther() {
        slices().matching("io.jarquet.(*).internal.(*)..")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT);
    }

    @ParameterizedTest(name = "{0} only in {1}")
    @CsvSource({
        "org.apache.parquet.., io.jarquet.dataset.internal.parquet..",
        "com.github.luben.zstd.., io.jarquet.dataset.internal.parquet..",
        "org.apache.commons.compress.., io.jarquet.ingest..",
        "org.duckdb.., io.jarquet.catalog..",
        "java.sql.., io.jarquet.catalog..",
        "org.eclipse.aether.., io.jarquet.maven..",
        "org.eclipse.aether.transport.., io.jarquet.maven.internal.fetch..",
        "org.eclipse.jetty.., io.jarquet.web.internal.server..",
        "picocli.., io.jarquet.cli..",
        "org.jline.., io.jarquet.cli.internal.shell..",
        // Hadoop takes over a second to start and mistreats local files, so plain paths must never reach it.
        "org.apache.hadoop.., io.jarquet.extract.internal.hadoop.."
    })
    void aLibraryIsUsedInOnePlace(String library, String place) {
        noClasses()
                .that()
                .resideOutsideOfPackage(place)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    @Test
    void theParserKnowsOnlyBytesAndRows() {
        classes()
                .that()
                .resideInAPackage("io.jarquet.extract.internal.classfile..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "",
                        "java.lang..",
                        "java.nio",
                        "java.nio.charset",
                        "java.util",
                        "java.util.function",
                        "java.util.stream",
                        "org.jspecify..",
                        "io.jarquet.extract.internal.classfile..",
                        "io.jarquet.schema.internal.rows",
                        "io.jarquet.schema.internal.tables")
                .check(PRODUCT);
    }

    @Test
    void nothingFromAJarCanBeLoadedOrRun() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .areAssignableTo(ClassLoader.class)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, java.io.ObjectInputStream.class)
                .check(PRODUCT);
    }

    @Test
    void noStaticFieldIsReassigned() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }
}
