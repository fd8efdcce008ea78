package io.jarquet.queries.library;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.queries.ReportTestBase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class VersionReportsTest extends ReportTestBase {
    private static final String MANIFEST = "META-INF/MANIFEST.MF";
    private static final int PREVIEW = 65_535;

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        byte[] descriptor = Objects.requireNonNull(
                Javac.compile(List.of("--release", "11"), "module m {}").get("module-info.class"));
        new Jar()
                .add(MANIFEST, "Created-By: 20.45-b01 (Sun Microsystems Inc.)\n")
                .add("A.class", version("A", 45, 3))
                .add("Old.class", version("Old", 48, PREVIEW))
                .builtAt(LocalDateTime.of(2005, 3, 4, 5, 6))
                .writeTo(repository.resolve("old.jar"));
        new Jar()
                .add(MANIFEST, "Multi-Release: true\nAutomatic-Module-Name: m\nBuild-Jdk: 11.0.2\nBuild-Jdk-Spec: 21\n")
                .add("B.class", version("B", 52, 0))
                .add("META-INF/versions/11/module-info.class", descriptor)
                .add("META-INF/versions/17/B.class", version("B", 65, 0))
                .add(
                        "META-INF/versions/17/new.jar",
                        new Jar().add("N.class", version("N", 61, 0)).toBytes())
                .writeTo(repository.resolve("multi.jar"));
        new Jar()
                .add(MANIFEST, "automatic-module-name: u\nCreated-By: 1.8.0_202 (Oracle Corporation)\n")
                .add("B.class", version("B", 52, 0))
                .add("META-INF/versions/11/module-info.class", descriptor)
                .writeTo(repository.resolve("undeclared.jar"));
        new Jar()
                .add(MANIFEST, "Created-By: 17.0.9 (Debian)\n")
                .add("module-info.class", descriptor)
                .writeTo(repository.resolve("descriptor.jar"));
        byte[] deep = new Jar()
                .add("P.class", version("P", 65, PREVIEW))
                .builtAt(LocalDateTime.of(1980, 2, 1, 0, 0))
                .toBytes();
        byte[] war = new Jar()
                .add(MANIFEST, "Created-By: Apache Maven 3.6.3\nBuild-Jdk: 1.4.2_19\n")
                .add("WEB-INF/classes/C.class", version("C", 50, 0))
                .add("lib/p.jar", deep)
                .toBytes();
        new Jar().add("w.war", war).writeTo(repository.resolve("app.ear"));
        new Jar()
                .add(MANIFEST, "Multi-Release: true\nAutomatic-Module-Name: s\nBuild-Jdk: 9\n")
                .writeTo(repository.resolve("sources.jar"));
    }

    private static byte[] version(String name, int major, int minor) {
        return new ClassForge(name).version(major, minor).build();
    }

    @Test
    void requiredReleaseIncludesNestedArchivesButNoDescriptorOrVersionedClass() {
        assertThat(report("required-release"))
                .containsExactly(
                        "app.ear 21 65 P app.ear!/w.war!/lib/p.jar true",
                        "app.ear!/w.war 21 65 P app.ear!/w.war!/lib/p.jar true",
                        "app.ear!/w.war!/lib/p.jar 21 65 P NULL true",
                        "multi.jar!/META-INF/versions/17/new.jar 17 61 N NULL false",
                        "multi.jar 8 52 B NULL false",
                        "undeclared.jar 8 52 B NULL false",
                        "old.jar 1.4 48 Old NULL false",
                        "descriptor.jar NULL NULL NULL NULL NULL");
    }

    @Test
    void releaseReachAddsUpTheSameArchives() {
        assertThat(report("release-reach", "java_release", "archives", "percent", "percent_loadable"))
                .containsExactly("1.4 1 14.3 14.3", "8 2 28.6 42.9", "17 1 14.3 57.1", "21 3 42.9 100.0");
    }

    @Test
    void versionsByYearCountsEachArchiveOnceByItsOwnClasses() {
        assertThat(report("versions-by-year", "year", "java_release", "archives", "percent_of_year", "classes"))
                .containsExactly(
                        "2005 1.4 1 100.0 2",
                        "2020 6 1 25.0 1",
                        "2020 8 2 50.0 1",
                        "2020 17 1 25.0 1",
                        "undated 21 1 100.0 1");
    }

    @Test
    void multiReleaseJarsComparesTheHeaderWithTheEntries() {
        assertThat(report("multi-release-jars", "path", "status", "releases", "versioned_entries", "too_new"))
                .containsExactly(
                        "multi.jar in use 11, 17 2 1",
                        "undeclared.jar not declared 11 1 0",
                        "sources.jar no versioned classes NULL 0 0");
    }

    @Test
    void theMinorVersionMarksAPreviewOnlyFromJava12() {
        assertThat(report("preview-features")).containsExactly("app.ear!/w.war!/lib/p.jar 21 1 0 P");
    }

    @Test
    void aVersionedDescriptorMakesAModuleOnlyInAMultiReleaseJar() {
        assertThat(report("modules", "kind", "archives", "percent"))
                .containsExactly(
                        "neither 4 57.1",
                        "automatic 1 14.3",
                        "explicit 1 14.3",
                        "explicit, in META-INF/versions 1 14.3");
    }

    @Test
    void buildJdksTakesNoToolOrVirtualMachineForAJdk() {
        assertThat(report("build-jdks", "jdk", "archives"))
                .containsExactly("1.4 1", "8 1", "17 1", "21 1", "not stated 3");
    }
}
