/** {@code jarquet sql} with no query: a prompt with history and completion. Only this package loads JLine. */
package io.jarquet.cli.internal.shell;
