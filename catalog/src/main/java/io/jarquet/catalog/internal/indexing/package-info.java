/** Brings the index up to date with the tables. */
package io.jarquet.catalog.internal.indexing;
