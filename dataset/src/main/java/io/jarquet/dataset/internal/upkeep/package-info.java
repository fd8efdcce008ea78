/** Looking after a dataset between scans: checking it, and tidying its files. */
package io.jarquet.dataset.internal.upkeep;
