/** {@code check} and {@code reach}: questions about one class path. Their rules are the SQL in {@code steps}. */
package io.jarquet.queries.internal.linkage;
