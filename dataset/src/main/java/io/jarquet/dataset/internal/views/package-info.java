/** One commit's files as SQL: what the models read, and the script that gives them to other DuckDB clients. */
package io.jarquet.dataset.internal.views;
