package io.jarquet.queries.internal.linkage;

/**
 * One archive of a class path.
 *
 * @param library {@code GROUP:ARTIFACT}, with any classifier after it, or empty if the archive has no coordinates
 * @param isOwn whether it holds the application's own code
 */
record Link(long archiveId, String library, boolean isOwn) {}
