/** The few file operations that a dataset needs, and their form on a local disk. */
package io.jarquet.dataset.internal.storage;
