/** All that touches Hadoop: inputs and datasets on its file systems, and the choice between it and plain paths. */
package io.jarquet.extract.internal.hadoop;
