package io.jarquet.catalog.internal.engine;

import org.jspecify.annotations.Nullable;

/**
 * What a database is doing at one moment.
 *
 * @param task what the statements are for, such as "report 3 of 60", if anything has said
 * @param percent DuckDB's estimate for the statement that runs, or -1 if it has none or there are several
 * @param fetchedBytes of a remote dataset, since it was opened
 */
public record Activity(@Nullable String task, int percent, long fetchedBytes) {}
