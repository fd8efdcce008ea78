package io.jarquet.maven;

import java.util.List;

/**
 * What a fetch did. Files are jars and POMs alike.
 *
 * @param downloaded the files that were downloaded
 * @param bytes their size
 * @param present the files that the folder already had
 * @param unchecked the downloaded files for which neither the repository nor the list had a checksum
 * @param failures what could not be had, each with the reason
 * @param warnings what is missing around the artifacts that were had, such as a parent POM
 */
public record FetchSummary(
        long downloaded, long bytes, long present, long unchecked, List<String> failures, List<String> warnings) {}
