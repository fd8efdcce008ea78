/** The SQL that makes a dataset's files into DuckDB views, and the views and macros that are built on those. */
package io.jarquet.dataset.internal.views;
