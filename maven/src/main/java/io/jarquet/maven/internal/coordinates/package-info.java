/** Coordinates, and the order and ranges of versions. */
package io.jarquet.maven.internal.coordinates;
