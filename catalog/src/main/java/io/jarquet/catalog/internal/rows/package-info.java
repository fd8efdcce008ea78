/** A result as columns and rows, apart from where it comes from. */
package io.jarquet.catalog.internal.rows;
