/** Where results go: a stream in one of the formats, or the file that the user names. */
package io.jarquet.queries.internal.output;
