package io.jarquet.maven.internal.fetch;

/** How far a fetch is. The artifacts that are known grow as ranges and dependencies are resolved. */
public record FetchProgress(long artifactsDone, long artifactsKnown, long bytes, long failures) {}
