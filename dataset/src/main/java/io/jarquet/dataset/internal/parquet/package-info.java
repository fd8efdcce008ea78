/**
 * Tables to Parquet files and back. Columns are encoded a page at a time on the worker's own thread; parquet-java lays
 * out the file. No Hadoop class is loaded.
 */
package io.jarquet.dataset.internal.parquet;
