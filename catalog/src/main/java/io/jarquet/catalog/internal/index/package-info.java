/** The index as files: what it records, and which of it a question may read. */
package io.jarquet.catalog.internal.index;
