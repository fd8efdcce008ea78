/** SQL as text: its tokens, the names that it mentions, the header of a file, and quoting. */
package io.jarquet.models.internal.sql;
