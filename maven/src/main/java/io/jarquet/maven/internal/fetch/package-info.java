/** Downloads a list of artifacts into Maven's layout. Nothing else in this module uses the network. */
package io.jarquet.maven.internal.fetch;
