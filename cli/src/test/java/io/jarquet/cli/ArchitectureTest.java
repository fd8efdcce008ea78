package io.jarquet.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which part of the product may use what. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(
                    "io.jarquet.schema",
                    "io.jarquet.dataset",
                    "io.jarquet.ingest",
                    "io.jarquet.extract",
                    "io.jarquet.maven",
                    "io.jarquet.queries",
                    "io.jarquet.cli");

    @Test
    void modulesDependOnlyOnEarlierStages() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("schema")
                .definedBy("io.jarquet.schema..")
                .layer("dataset")
                .definedBy("io.jarquet.dataset..")
                .layer("ingest")
                .definedBy("io.jarquet.ingest..")
                .layer("extract")
                .definedBy("io.jarquet.extract..")
                .layer("maven")
                .definedBy("io.jarquet.maven..")
                .layer("queries")
                .definedBy("io.jarquet.queries..")
                .layer("cli")
                .definedBy("io.jarquet.cli..")
                .whereLayer("schema")
                .mayNotAccessAnyLayer()
                .whereLayer("dataset")
                .mayOnlyAccessLayers("schema")
                .whereLayer("ingest")
                .mayNotAccessAnyLayer()
                .whereLayer("extract")
                .mayOnlyAccessLayers("ingest", "dataset", "schema")
                .whereLayer("maven")
                .mayNotAccessAnyLayer()
                .whereLayer("queries")
                .mayOnlyAccessLayers("dataset", "schema")
                .whereLayer("cli")
                .mayOnlyAccessLayers("extract", "maven", "queries", "dataset", "schema")
                .check(PRODUCT);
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
        "org.duckdb.., io.jarquet.queries..",
        "java.sql.., io.jarquet.queries..",
        "org.eclipse.aether.., io.jarquet.maven..",
        "org.eclipse.aether.transport.., io.jarquet.maven.internal.fetch..",
        "picocli.., io.jarquet.cli..",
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
