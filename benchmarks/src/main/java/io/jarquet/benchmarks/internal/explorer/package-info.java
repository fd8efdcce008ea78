/** Times the explorer's pages, for one reader and for many. */
package io.jarquet.benchmarks.internal.explorer;
