package io.jarquet.catalog.internal.compatibility;

/** The archives of an old and a new release. */
public record Pair(long oldId, long newId) {}
