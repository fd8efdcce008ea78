/** Turns the models that a question needs into the statements that define them in DuckDB. */
package io.jarquet.models.internal.definition;
