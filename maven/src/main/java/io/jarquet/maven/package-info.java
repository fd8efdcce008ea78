/** Downloads artifacts from Maven repositories; start at {@link io.jarquet.maven.Fetch}. */
package io.jarquet.maven;
