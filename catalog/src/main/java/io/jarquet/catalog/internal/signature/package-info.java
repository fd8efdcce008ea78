/** Descriptors and generic signatures, as trees of types. */
package io.jarquet.catalog.internal.signature;
