package io.jarquet.ingest.internal.walk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkerTest {
    private Path folder;
    private String root;

    @BeforeEach
    void makeRoot(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
        root = folder.toString();
    }

    @Test
    void findsArchivesInAnyLetterCaseInOrderAndNoSideFiles() throws IOException {
        touch("z.WAR", "b/x.Jmod", "a.jar", "a.jar.sha1", "a.jar.lastUpdated", "a.pom", "._a.jar", "out.jar/in.hpi");

        assertThat(walk(walker("")))
                .extracting(file -> file.path() + " " + file.kind())
                .containsExactly("a.jar jar", "a.pom pom", "b/x.Jmod jmod", "out.jar/in.hpi hpi", "z.WAR war");
    }

    @Test
    void overlappingRootsGiveEachFileOnceUnderOneKey() throws IOException {
        touch("a/b/x.jar", "a/b/named.bin", "ab/y.jar");
        Files.createSymbolicLink(folder.resolve("a/link"), folder.resolve("ab"));

        List<InputFile> files = walk(walker("a/b", "a/b/x.jar", "a", "a/b/../b/named.bin", "a/link", "a/."));

        assertThat(files)
                .extracting(InputFile::key)
                .containsExactly(root + "/a/b/x.jar", root + "/ab/y.jar", root + "/a/b/named.bin");
        assertThat(walk(walker("a/b")).get(0).key()).isEqualTo(files.get(0).key());
    }

    /** Each case gives links as name=target, the named paths, and the keys that the walk finds. */
    @ParameterizedTest
    @CsvSource({
        "a/link=b/sub, a b, b/sub/x.jar",
        "c/link=b/sub, c b, b/sub/x.jar",
        "a/y.jar=b/sub/x.jar, a b, b/sub/x.jar",
        "a/y.jar=b/sub/x.jar, a/y.jar b, b/sub/x.jar",
        "a/y.jar=b/sub/x.jar, a/y.jar b/sub/x.jar, b/sub/x.jar",
        "a/y.jar=b/sub/x.jar a/z.jar=b/sub/x.jar, a/z.jar a/y.jar, a/y.jar",
        "a/link=b, a b/sub/x.jar, a/link/sub/x.jar",
        "a/link=b c/link=b/sub, c a, a/link/sub/x.jar",
        "a/link=b/sub c/link=b, c a, a/link/x.jar",
        "a/link=b c/y.jar=b/sub/x.jar, a c, a/link/sub/x.jar",
        "a/y.jar=b/blob, a b, a/y.jar b/sub/x.jar",
        "a/y.jar=b/blob c/y.jar=b/blob, a c, a/y.jar",
        "b/y.jar=b/sub/x.jar, a b, b/sub/x.jar b/y.jar"
    })
    void aFileThatLinksGiveToSeveralRootsCountsOnce(String links, String named, String keys) throws IOException {
        touch("a/notes", "b/sub/x.jar", "b/blob", "c/notes");
        for (String link : links.split(" ", -1)) {
            String[] ends = link.split("=", -1);
            Files.createSymbolicLink(folder.resolve(ends[0]), folder.resolve(ends[1]));
        }

        Walker walker = walker(named.split(" ", -1));

        assertThat(List.of(walk(walker), walk(walker)))
                .allSatisfy(files -> assertThat(files)
                        .extracting(file -> file.key().substring(root.length() + 1))
                        .containsExactly(keys.split(" ", -1)));
    }

    @Test
    void aLinkKeepsAFileThatTheGlobsHideInTheOtherRoot() throws IOException {
        touch("a/notes", "b/old/x.jar");
        Files.createSymbolicLink(folder.resolve("a/link"), folder.resolve("b/old"));

        var walker = new Walker(List.of(folder.resolve("a"), folder.resolve("b")), List.of(), List.of("old"));

        assertThat(walk(walker)).extracting(InputFile::path).containsExactly("link/x.jar");
    }

    @Test
    void looseClassesBehindALinkStayWithTheirOwnRoot() throws IOException {
        touch("a/A.class", "b/sub/B.class");
        Files.createSymbolicLink(folder.resolve("a/link"), folder.resolve("b/sub"));
        List<String> classes = new ArrayList<>();

        for (InputFile file : walk(walker("a", "b"))) {
            var content = (InputFile.LooseClasses) file.content();
            assertThat(content.forEach(loose -> classes.add(loose.path()))).isTrue();
        }

        assertThat(classes).containsExactly("A.class", "sub/B.class");
    }

    @Test
    void linksAreFollowedAndLoopsEnd() throws IOException {
        touch("elsewhere/x.jar", "in/a/y.jar");
        Files.createSymbolicLink(folder.resolve("in/out"), folder.resolve("elsewhere"));
        Files.createSymbolicLink(folder.resolve("in/a/up"), folder.resolve("in"));
        Files.createSymbolicLink(folder.resolve("in/a/here"), Path.of("."));
        Files.createSymbolicLink(folder.resolve("in/self"), Path.of("self"));
        Files.createSymbolicLink(folder.resolve("in/gone.jar"), Path.of("nowhere"));

        List<InputFile> files = walk(walker("in"));

        assertThat(files).extracting(InputFile::path).containsExactly("a/y.jar", "gone.jar", "out/x.jar");
        assertThat(files.get(1).content().toString()).contains("Unreadable", "symbolic link");
    }

    @ParameterizedTest
    @CsvSource({
        "*-sources.jar, a-sources.jar org/x/b-sources.jar",
        "**/*.war, c[1].war",
        "org/**, org/b.jar org/x/b-sources.jar",
        "org/*.jar, org/b.jar",
        "./org/x/, org/x/b-sources.jar",
        "x, org/x/b-sources.jar",
        "/*.jar, a-sources.jar",
        "'{?.jar,c\\[[!a-z]].*}', c[1].war org/b.jar"
    })
    void aGlobIncludesWhatItWouldExclude(String glob, String matches) throws IOException {
        touch("a-sources.jar", "c[1].war", "org/b.jar", "org/x/b-sources.jar");

        assertThat(walk(new Walker(List.of(folder), List.of(glob), List.of())))
                .extracting(InputFile::path)
                .containsExactly(matches.split(" "));
        assertThat(walk(new Walker(List.of(folder), List.of(), List.of(glob))))
                .extracting(InputFile::path)
                .doesNotContain(matches.split(" "))
                .hasSize(4 - matches.split(" ").length);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[a", "{a,b", "[z-a]"})
    void aBadGlobIsNamed(String glob) {
        assertThatThrownBy(() -> new Walker(List.of(folder), List.of(glob), List.of()))
                .isInstanceOf(BadPathException.class)
                .hasMessageStartingWith(glob + ": not a valid glob");
    }

    @Test
    void aMissingPathIsNamed() {
        assertThatThrownBy(() -> walker("missing")).hasMessage(folder.resolve("missing") + ": no such file or folder");
    }

    @Test
    void theStampChangesWithTheFileItsPomAndAnyLooseClass() throws IOException {
        touch("a-1-tests.jar", "p/A.class");
        Set<List<Long>> seen = new HashSet<>();
        assertThat(seen.add(stamps())).isTrue();
        touch("a-1.jar.sha1", "b-1.pom");
        assertThat(seen.add(stamps())).isFalse();

        touch("a-1.pom");
        assertThat(seen.add(stamps())).isTrue();
        for (String name : List.of("a-1-tests.jar", "a-1.pom", "p/A.class")) {
            Files.setLastModifiedTime(folder.resolve(name), FileTime.fromMillis(1000));
            assertThat(seen.add(stamps())).isTrue();
            Files.setLastModifiedTime(Files.writeString(folder.resolve(name), "more"), FileTime.fromMillis(1000));
            assertThat(seen.add(stamps())).isTrue();
        }
        Files.move(folder.resolve("p/A.class"), folder.resolve("p/B.class"));
        assertThat(seen.add(stamps())).isTrue();
    }

    @Test
    void coversOnlyWhatTheWalkWouldHaveFound() throws IOException {
        touch("in/a.jar", "named.bin");
        Files.createSymbolicLink(folder.resolve("in/unmounted"), Path.of("nowhere"));
        var walker = new Walker(List.of(folder.resolve("in"), folder.resolve("named.bin")), List.of(), List.of("skip"));
        walk(walker);

        assertThat(walker.covers(root + "/in", "gone/b.jar")).isTrue();
        assertThat(walker.covers(root, "in/b.jar")).isTrue();
        assertThat(walker.covers(root + "/in/deep", "b.jar")).isTrue();
        assertThat(walker.covers(root, "named.bin")).isTrue();
        assertThat(walker.covers(root + "/in", "once-unlistable/")).isTrue();
        assertThat(walker.covers(root, "inner/b.jar")).isFalse();
        assertThat(walker.covers(root + "/in", "skip/b.jar")).isFalse();
        assertThat(walker.covers(root + "/in", "unmounted/b.jar")).isFalse();
        assertThat(walker.covers(root + "/in", "once-named.bin")).isFalse();
        assertThat(walker.covers(root + "/in", ".")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"*-sources.jar, true", "p, false", "*.class, false"})
    void looseClassesAreCoveredUnlessAGlobMayHaveHiddenSome(String exclude, boolean covered) throws IOException {
        touch("p/A.class");
        var walker = new Walker(List.of(folder), List.of(), List.of(exclude));
        walk(walker);

        assertThat(walker.covers(root, ".")).isEqualTo(covered);
    }

    @Test
    void aFolderThatCannotBeListedIsReportedAndCoversNothing() throws IOException {
        touch("a/x.jar", "b/y.jar");
        Walker walker = walker("a", "b");
        Files.move(folder.resolve("a"), folder.resolve("moved"));

        List<InputFile> files = walk(walker);

        assertThat(files).extracting(InputFile::path).containsExactly("./", "y.jar");
        assertThat(files.get(0).content()).isInstanceOf(InputFile.Unreadable.class);
        assertThat(walker.covers(root + "/a", "x.jar")).isFalse();
        assertThat(walker.covers(root + "/b", ".")).isTrue();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void namesDoNotDependOnTheLocaleAndStayDistinct() throws IOException {
        for (String name : List.of("%C3%A9+%25.jar", "%E8.jar", "%E9.jar", "%25E9.jar", "%2525E9.jar", "1%252B2.jar")) {
            Files.createFile(Path.of(URI.create(folder.toUri() + name)));
        }

        assertThat(walk(walker("")))
                .extracting(InputFile::path)
                .containsExactly("%2525E9.jar", "%25E9.jar", "%E8.jar", "%E9.jar", "1%2B2.jar", "é+%.jar");
        assertThat(walk(walker("")))
                .allSatisfy(file -> assertThat(PathText.toPath(file.key())).exists());
    }

    private List<Long> stamps() {
        return walk(walker("")).stream()
                .filter(file -> !file.isPom())
                .map(InputFile::changeStamp)
                .toList();
    }

    private Walker walker(String... paths) {
        return new Walker(Stream.of(paths).map(folder::resolve).toList(), List.of(), List.of());
    }

    private static List<InputFile> walk(Walker walker) {
        List<InputFile> files = new ArrayList<>();
        walker.walk(files::add);
        return files;
    }

    private void touch(String... paths) throws IOException {
        for (String path : paths) {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.createFile(folder.resolve(path));
        }
    }
}
