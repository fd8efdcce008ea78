/** What lets a corpus be cited and fetched again: its digest, and the list of its files with their checksums. */
package io.jarquet.queries.internal.lock;
