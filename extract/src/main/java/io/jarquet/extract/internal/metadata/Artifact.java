package io.jarquet.extract.internal.metadata;

import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Maven group, artifact and version. */
public record Artifact(String groupId, String artifactId, String version) {
    private static final String SNAPSHOT = "SNAPSHOT";
    private static final Pattern TIMESTAMP = Pattern.compile("\\d{8}\\.\\d{6}-\\d++");
    private static final Pattern FINAL_TIMESTAMP = Pattern.compile("(?<=^|-)" + TIMESTAMP + "$");

    private static final Pattern REST_OF_SNAPSHOT = Pattern.compile("-(?:" + SNAPSHOT + "|" + TIMESTAMP + ")(?:-|$)");

    /** Reads a {@code pom.properties}. */
    public static Artifact ofProperties(byte[] bytes, int length) throws MalformedMetadataException {
        var properties = new CoordinateProperties();
        try {
            properties.load(new StringReader(Texts.decode(bytes, length)));
        } catch (IOException | IllegalArgumentException e) {
            throw new MalformedMetadataException("it has a malformed \\u escape");
        }
        return new Artifact(
                require(properties, "groupId"), require(properties, "artifactId"), require(properties, "version"));
    }

    /** Returns whether these can be coordinates: a build may have left a placeholder in a descriptor. */
    public boolean isUsable() {
        return groupId.length() + artifactId.length() + version.length() <= Placeholders.MAX_LENGTH
                && Placeholders.isSettled(groupId + artifactId + version);
    }

    /** Returns whether this could be the artifact in a file of this name, and so is worth keeping in memory. */
    public boolean mayName(String stem) {
        return isUsable() && stem.contains(artifactId);
    }

    /** Returns this with {@code 1.0-SNAPSHOT} for a version such as {@code 1.0-20240131.120000-7}. */
    Artifact withBaseVersion() {
        if (version.indexOf('-') < 0) {
            return this;
        }
        return new Artifact(
                groupId, artifactId, FINAL_TIMESTAMP.matcher(version).replaceFirst(SNAPSHOT));
    }

    /**
     * Returns the length of the {@code artifact-version} that a file's name starts with, or -1 if it is not this
     * artifact's. What follows is a dash and the classifier, or nothing. Maven takes any version that ends in
     * {@code SNAPSHOT} for a snapshot, {@code 1.0.SNAPSHOT} too, and deploys it with a timestamp in that word's place.
     */
    int lengthIn(String stem) {
        String plain = artifactId + "-" + withBaseVersion().version;
        int end = stem.startsWith(plain) ? plain.length() : -1;
        int stampStart = plain.length() - SNAPSHOT.length();
        if (end < 0
                && plain.regionMatches(true, stampStart, SNAPSHOT, 0, SNAPSHOT.length())
                && stem.regionMatches(0, plain, 0, stampStart)) {
            Matcher stamp = TIMESTAMP.matcher(stem).region(stampStart, stem.length());
            end = stamp.lookingAt() ? stamp.end() : -1;
        }
        return end == stem.length() || (end >= 0 && isClassifierAt(stem, end)) ? end : -1;
    }

    /** The rest of {@code a-1.0-SNAPSHOT} is no classifier of version 1.0. */
    private static boolean isClassifierAt(String stem, int dash) {
        return stem.startsWith("-", dash)
                && dash + 1 < stem.length()
                && !REST_OF_SNAPSHOT.matcher(stem).region(dash, stem.length()).lookingAt();
    }

    /** Returns whether a file's name has no version, or only its series, as Debian's {@code maven-core-3.x} has. */
    boolean isLooselyNamed(String stem) {
        return stem.equals(artifactId)
                || (stem.endsWith(".x")
                        && (artifactId + "-" + version).startsWith(stem.substring(0, stem.length() - 1))
                        && stem.startsWith(artifactId + "-"));
    }

    @Nullable
    String classifierIn(String stem) {
        int end = lengthIn(stem);
        return end < 0 || end == stem.length() ? null : stem.substring(end + 1);
    }

    private static String require(Properties properties, String key) throws MalformedMetadataException {
        String value = Texts.trimToNull(properties.getProperty(key));
        if (value == null) {
            throw new MalformedMetadataException("it has no " + key);
        }
        return value;
    }

    /** Keeps only the keys that are asked for, since a file may have millions. */
    private static final class CoordinateProperties extends Properties {
        private static final long serialVersionUID = 1L;
        private static final Set<String> KEYS = Set.of("groupId", "artifactId", "version");

        @Override
        public synchronized @Nullable Object put(Object key, Object value) {
            return KEYS.contains(key) ? super.put(key, value) : null;
        }
    }
}
