/** What a project gets with an artifact, and who ends up with one, by Maven's Resolver. */
package io.jarquet.maven.internal.graph;
