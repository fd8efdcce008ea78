/** The corpus as Maven sees it: the release that coordinates mean, its POMs for the Resolver, and its class path. */
package io.jarquet.queries.internal.mirror;
