package io.jarquet.queries.internal.lock;

import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.fetch.FetchList;
import io.jarquet.queries.internal.render.TerminalText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A list for {@code fetch} with each file of a corpus and its SHA-256.
 *
 * @param omitted how many files no line can fetch; each is a comment at the end
 */
public record LockList(List<String> lines, int omitted) {
    private static final String SNAPSHOT = "SNAPSHOT";
    private static final Pattern TIMESTAMP = Pattern.compile("(\\d{8}\\.\\d{6}-\\d+)[^/]*$");

    public static LockList of(CorpusFiles files) {
        Map<String, String> byName = new TreeMap<>();
        files.all().stream()
                .flatMap(file -> line(file).stream())
                .sorted()
                .forEach(line -> byName.putIfAbsent(line.substring(0, line.indexOf(' ')), line));
        Set<String> locked = new HashSet<>();
        byName.values().forEach(line -> locked.add(line.substring(line.lastIndexOf(':') + 1)));
        List<String> omitted = files.all().stream()
                .filter(file -> !locked.contains(file.sha256()))
                .map(file -> "# " + TerminalText.escape(file.path()) + ": " + whyOmitted(file))
                .sorted()
                .toList();
        List<String> lines = new ArrayList<>(List.of("# Corpus " + files.digest()));
        lines.addAll(byName.values());
        lines.addAll(omitted);
        return new LockList(List.copyOf(lines), omitted.size());
    }

    private static Optional<String> line(CorpusFiles.File file) {
        String version = file.version();
        if (file.sha256() == null || file.groupId() == null || file.artifactId() == null || version == null) {
            return Optional.empty();
        }
        // A repository keeps each build of a snapshot under its timestamp.
        Matcher stamp = TIMESTAMP.matcher(file.path());
        if (version.endsWith(SNAPSHOT) && stamp.find()) {
            version = version.substring(0, version.length() - SNAPSHOT.length()) + stamp.group(1);
        }
        return FetchList.lockLine(
                new Gav(file.groupId(), file.artifactId(), version),
                file.extension(),
                file.classifier(),
                file.sha256());
    }

    private static String whyOmitted(CorpusFiles.File file) {
        if (file.sha256() == null) {
            return "no checksum";
        }
        return (line(file).isPresent() ? "another file has its coordinates" : "no coordinates") + ", sha256:"
                + file.sha256();
    }
}
