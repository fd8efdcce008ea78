/** Lets DuckDB read a dataset on another file system, by fetching the row groups that it turns out to need. */
package io.jarquet.catalog.internal.remote;
