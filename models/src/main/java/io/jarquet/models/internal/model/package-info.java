/** The models: one {@code .sql} file for each view and macro, in folders that are layers. */
package io.jarquet.models.internal.model;
