package io.jarquet.queries.library;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import io.jarquet.queries.ReportTestBase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** Holds what is said of multi-release jars to what {@link JarFile} does with them. */
class MultiReleaseTest extends ReportTestBase {
    private static final String DECLARED = "Multi-Release: true\n";

    private static final Map<String, String> MANIFESTS = Map.ofEntries(
            entry("plain", DECLARED),
            entry("crlf", "Manifest-Version: 1.0\r\nMulti-Release: true\r\n\r\n"),
            entry("cr", "Multi-Release: true\rA: 1\r"),
            entry("capitals", "MULTI-RELEASE: True\n"),
            entry("false", "Multi-Release: false\n"),
            entry("absent", "A: 1\n"),
            entry("trailing-space", "Multi-Release: true \n"),
            entry("trailing-tab", "Multi-Release: true\t\n"),
            entry("two-spaces", "Multi-Release:  true\n"),
            entry("no-space", "Multi-Release:true\n"),
            entry("unended", "A: 1\nMulti-Release: true"),
            entry("unended-crlf", "A: 1\r\nMulti-Release: true"),
            entry("unended-later", DECLARED + "A: 1"),
            entry("bom", "\uFEFFManifest-Version: 1.0\n" + DECLARED),
            entry("wrapped", "Multi-Release: tr\n ue\n"),
            entry("continued", DECLARED + " ly\n"),
            entry("quoted", "Note: Multi-Release: true\n"),
            entry("in-section", "A: 1\n\nName: p\n" + DECLARED),
            entry("blank-first", "\n" + DECLARED),
            entry("bad-line", DECLARED + "oops\n"),
            entry("bad-name", DECLARED + "Built.By: me\n"),
            entry("bad-section", DECLARED + "\noops\n"),
            entry("longest-line", DECLARED + "A: " + "x".repeat(508) + "\n"),
            entry("long-line", DECLARED + "A: " + "x".repeat(509) + "\n"));

    private static final Map<String, String> FOLDERS = Map.of(
            "7", "META-INF/versions/7/",
            "8", "META-INF/versions/8/",
            "9", "META-INF/versions/9/",
            "011", "META-INF/versions/011/",
            "dotted", "META-INF/versions/1.8/",
            "word", "META-INF/versions/java11/",
            "huge", "META-INF/versions/99999999999/",
            "lower-case", "meta-inf/versions/11/",
            "below", "WEB-INF/classes/META-INF/versions/11/");

    private final Map<String, Path> jars = new TreeMap<>();

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        for (var manifest : MANIFESTS.entrySet()) {
            write(repository, manifest.getKey(), manifest.getValue(), "META-INF/versions/11/");
        }
        for (var folder : FOLDERS.entrySet()) {
            write(repository, "in-" + folder.getKey(), DECLARED, folder.getValue());
        }
    }

    private void write(Path repository, String name, String manifest, String folder) throws IOException {
        byte[] type = new ClassForge("A").version(52, 0).build();
        Jar jar = new Jar().add(JarFile.MANIFEST_NAME, manifest).add("A.class", type);
        jars.put(name + ".jar", jar.add(folder + "A.class", type).writeTo(repository.resolve(name + ".jar")));
    }

    @Test
    void anArchiveIsMultiReleaseIfTheJvmSaysSo() throws IOException {
        List<String> expected = new ArrayList<>();
        for (var jar : jars.entrySet()) {
            try (JarFile file = open(jar.getValue(), 17)) {
                expected.add(jar.getKey() + " " + file.isMultiRelease());
            }
        }

        assertThat(query("SELECT path, is_multi_release FROM archives")).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void anEntryHasTheFirstReleaseThatUsesIt() throws IOException {
        List<String> expected = new ArrayList<>();
        for (var jar : jars.entrySet()) {
            expected.add(jar.getKey() + " " + firstReleaseToUseAVersion(jar.getValue()));
        }

        assertThat(query("SELECT path, release FROM versioned_entries JOIN archives USING (archive_id)"))
                .containsExactlyInAnyOrderElementsOf(expected);
        assertThat(report("multi-release-jars", "path", "status").stream().filter(row -> row.endsWith(" in use")))
                .containsExactlyInAnyOrderElementsOf(expected.stream()
                        .filter(row -> !row.endsWith(" NULL"))
                        .map(row -> row.replaceFirst("\\d+$", "in use"))
                        .toList());
    }

    @Test
    void theReportSaysWhyEntriesAreIgnored() {
        assertThat(report("multi-release-jars", "path", "status", "releases", "ignored", "ignored_because"))
                .contains(
                        "plain.jar in use 11 0 NULL",
                        "absent.jar not declared 11 1 no Multi-Release header in the main section",
                        "false.jar not declared 11 1 Multi-Release is not true",
                        "trailing-space.jar ignored 11 1 white space around the value of Multi-Release",
                        "unended.jar ignored 11 1 no line end after Multi-Release",
                        "in-7.jar ignored 7 1 the folder is for a release before 8",
                        "in-011.jar ignored 011 1 the folder is not a plain release number",
                        "in-below.jar ignored 11 1 META-INF is not at the top of the archive");
    }

    private static String firstReleaseToUseAVersion(Path jar) throws IOException {
        for (int release = 8; release <= 17; release++) {
            try (JarFile file = open(jar, release)) {
                JarEntry found = file.getJarEntry("A.class");
                if (!found.getRealName().equals("A.class")) {
                    return String.valueOf(release);
                }
            }
        }
        return "NULL";
    }

    private static JarFile open(Path jar, int release) throws IOException {
        return new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.Version.parse(String.valueOf(release)));
    }
}
