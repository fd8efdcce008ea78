/** DuckDB, set up to read one dataset: its settings, the models that a statement needs, and cancelling. */
package io.jarquet.catalog.internal.engine;
