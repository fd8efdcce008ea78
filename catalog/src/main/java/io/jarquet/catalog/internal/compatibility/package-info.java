/**
 * Compares the APIs of two releases, and judges each difference by chapter 13 of the Java Language Specification and by
 * what javac would refuse. {@link io.jarquet.catalog.internal.compatibility.Comparer} gives the steps.
 */
package io.jarquet.catalog.internal.compatibility;
