package io.jarquet.maven.internal.coordinates;

/** One release of a library: what a POM describes. */
public record Gav(String groupId, String artifactId, String version) {
    public Library library() {
        return new Library(groupId, artifactId);
    }

    @Override
    public String toString() {
        return groupId + ":" + artifactId + ":" + version;
    }
}
