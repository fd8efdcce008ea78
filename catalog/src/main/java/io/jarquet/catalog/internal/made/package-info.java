/** The models whose rows Java makes. */
package io.jarquet.catalog.internal.made;
