package io.jarquet.maven.internal.fetch;

import io.jarquet.maven.MavenException;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.coordinates.Versions;
import io.jarquet.maven.internal.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What to fetch: on each line {@code GROUP:ARTIFACT[:VERSION[:EXTENSION[:CLASSIFIER]]] [sha256:HEX]}. */
public final class FetchList {
    private static final String CHECKSUM = "sha256:";
    private static final Pattern SHA_256 = Pattern.compile("[0-9a-f]{64}");
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)#");

    /**
     * One line.
     *
     * @param version a version, a range, or null for any
     * @param extension null for whatever the POM's packaging says
     * @param isLocked whether the line has a checksum, and so means that one file alone
     */
    record Line(
            Library library,
            @Nullable String version,
            @Nullable String extension,
            String classifier,
            boolean isLocked) {
        RepositoryFile file(Gav gav, String packaged) {
            return new RepositoryFile(gav, extension != null ? extension : packaged, classifier);
        }

        @Override
        public String toString() {
            return version == null ? library.toString() : library + ":" + version;
        }
    }

    private final List<Line> lines = new ArrayList<>();
    private final Map<RepositoryFile, String> checksums = new HashMap<>();

    private FetchList() {}

    public static FetchList read(Path file) {
        try {
            return of(file.toString(), Files.readAllBytes(file));
        } catch (NoSuchFileException e) {
            throw new MavenException(file + ": no such file", e);
        } catch (IOException e) {
            throw new MavenException(file + ": cannot be read (" + e.getMessage() + ")", e);
        }
    }

    public static FetchList of(String name, byte[] bytes) {
        return parse(name, SavedText.of(bytes).lines().toList());
    }

    /** Throws a {@link MavenException} at the first malformed line, so that nothing is downloaded for a mistaken list */
    public static FetchList parse(String name, List<String> texts) {
        FetchList list = new FetchList();
        for (int i = 0; i < texts.size(); i++) {
            String text = COMMENT.split(texts.get(i).replace('\u00a0', ' '), 2)[0].strip();
            try {
                if (!text.isEmpty()) {
                    list.add(text);
                }
            } catch (MavenException e) {
                throw new MavenException(name + ", line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        if (list.lines.isEmpty()) {
            throw new MavenException(name + " names no artifact; put one such as junit:junit:4.13.2 on each line");
        }
        return list;
    }

    /** Returns the line that locks a file, or nothing if no repository could hold a file with these coordinates. */
    public static Optional<String> lockLine(Gav gav, String extension, @Nullable String classifier, String sha256) {
        RepositoryFile file = new RepositoryFile(gav, extension, classifier == null ? "" : classifier);
        return file.isValid() ? Optional.of(file + " " + CHECKSUM + sha256) : Optional.empty();
    }

    List<Line> lines() {
        return lines;
    }

    @Nullable
    String sha256(RepositoryFile file) {
        return checksums.get(file);
    }

    private void add(String text) {
        int at = text.lastIndexOf(CHECKSUM);
        boolean locked = at > 0 && Character.isWhitespace(text.charAt(at - 1));
        Line line = line(locked ? text.substring(0, at).strip() : text, locked);
        lines.add(line);
        if (!locked) {
            return;
        }
        String sha256 = text.substring(at + CHECKSUM.length()).strip().toLowerCase(Locale.ROOT);
        if (!SHA_256.matcher(sha256).matches()) {
            throw new MavenException("a SHA-256 has 64 hexadecimal digits");
        } else if (line.version == null || Versions.isRange(line.version)) {
            throw new MavenException("a checksum needs one exact version");
        }
        RepositoryFile file = line.file(line.library.at(line.version), "jar");
        String earlier = checksums.put(file, sha256);
        if (earlier != null && !earlier.equals(sha256)) {
            throw new MavenException(file + " has another checksum on an earlier line");
        }
    }

    private static Line line(String text, boolean locked) {
        List<String> parts =
                Arrays.stream(text.split(":", -1)).map(String::strip).toList();
        if (parts.size() < 2 || parts.size() > 5) {
            throw malformed(text);
        }
        Library library = new Library(parts.get(0), parts.get(1));
        String version = parts.size() > 2 ? parts.get(2) : null;
        if (version != null && Versions.isRange(version)) {
            Versions.parse(version);
        } else if (version != null && !RepositoryFile.isName(version)) {
            throw malformed(text);
        }
        if (!RepositoryFile.isValid(library) || !parts.stream().skip(3).allMatch(RepositoryFile::isName)) {
            throw malformed(text);
        }
        return new Line(
                library, version, parts.size() > 3 ? parts.get(3) : null, parts.size() > 4 ? parts.get(4) : "", locked);
    }

    private static MavenException malformed(String text) {
        return new MavenException("'" + text.substring(0, Math.min(text.length(), 200))
                + "' is not GROUP:ARTIFACT, GROUP:ARTIFACT:VERSION or GROUP:ARTIFACT:[FROM,TO)");
    }
}
