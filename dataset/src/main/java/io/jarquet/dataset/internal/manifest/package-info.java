/** A dataset as one commit: its manifest, and reading its live files. */
package io.jarquet.dataset.internal.manifest;
