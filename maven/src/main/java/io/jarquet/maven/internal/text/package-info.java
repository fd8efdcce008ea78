/** Reads the text files that users bring. */
package io.jarquet.maven.internal.text;
