/** Copies of a remote dataset's files on this machine, for readers that cannot reach its file system. */
package io.jarquet.dataset.internal.cache;
