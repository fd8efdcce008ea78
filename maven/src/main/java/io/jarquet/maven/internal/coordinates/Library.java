package io.jarquet.maven.internal.coordinates;

/** All versions of one artifact. */
public record Library(String groupId, String artifactId) {
    public Gav at(String version) {
        return new Gav(groupId, artifactId, version);
    }

    @Override
    public String toString() {
        return groupId + ":" + artifactId;
    }
}
