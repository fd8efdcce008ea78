/** What runs before a command: the settings of the process, and the rehearsal that makes later starts faster. */
package io.jarquet.cli.internal.startup;
