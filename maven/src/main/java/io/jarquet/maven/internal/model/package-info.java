/** Effective POMs, made by Maven's model builder from bytes that the caller supplies. */
package io.jarquet.maven.internal.model;
