/** The explorer's pages. Each turns an {@link io.jarquet.web.internal.explorer.Address} into a view made of panels. */
package io.jarquet.web.internal.explorer;
