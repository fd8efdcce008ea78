/** Gives a report the verdicts of OSV advisories, as tables. */
package io.jarquet.queries.internal.advisories;
