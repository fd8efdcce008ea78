/** Where a dataset is, on this machine or another. */
package io.jarquet.catalog.internal.address;
