/** {@code deps}: what a project gets with a release, and who ends up with a library. */
package io.jarquet.queries.internal.deps;
