/** The choice of a JDK, and the cache of what is known of it. */
package io.jarquet.catalog.internal.jdk;
