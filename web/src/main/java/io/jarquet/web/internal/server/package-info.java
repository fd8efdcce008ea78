/** The explorer on HTTP. This is the only package that knows Jetty, so no other command loads it. */
package io.jarquet.web.internal.server;
