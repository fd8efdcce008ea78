/** One release on one screen: the facts, and apart from them their text. */
package io.jarquet.queries.internal.artifact;
