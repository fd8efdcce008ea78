/** Changing a dataset: the writer's lock, new data files, and the steps of a commit. */
package io.jarquet.dataset.internal.commit;
