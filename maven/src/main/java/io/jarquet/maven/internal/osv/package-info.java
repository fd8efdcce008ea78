/** Advisories in the OSV format, and the versions that they affect. */
package io.jarquet.maven.internal.osv;
