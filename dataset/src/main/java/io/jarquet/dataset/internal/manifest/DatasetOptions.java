package io.jarquet.dataset.internal.manifest;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * What is fixed when a dataset is created, so that all of its rows mean the same.
 *
 * @param skippedTables the detail tables that are left out
 * @param limits each limit's value by the name of its flag, such as {@code max-class-size}
 */
public record DatasetOptions(List<String> skippedTables, Map<String, Long> limits) implements Serializable {}
