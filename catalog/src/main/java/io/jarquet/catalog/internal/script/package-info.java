/** SQL as users write it: reading a script, splitting it into statements, and refusing those that write files. */
package io.jarquet.catalog.internal.script;
