package io.jarquet.extract.internal.metadata;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells which of the folders above an artifact's spell its group. The scanned root does not say: it may be a part of a
 * repository, or a folder that holds several. Where the names leave it open there is no answer, rather than a wrong one.
 *
 * @param folders the folders above the artifact's, outermost first
 * @param rootDepth where the scanned root ends, which may be beyond them all
 */
record GroupFolders(List<String> folders, int rootDepth) {
    /** Start a group wherever they stand. */
    private static final Set<String> SURE = Set.of("com", "org", "net", "io", "edu", "javax", "jakarta", "androidx");

    /** Start a group, as country codes do, but are names of ordinary folders too. */
    private static final Set<String> LIKELY =
            Set.of("uk", "eu", "gov", "dev", "info", "biz", "name", "app", "tech", "xyz", "pro", "software", "cloud");

    private static final Set<String> COUNTRIES = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);

    /** Countries that register names below {@code com} and {@code org}, as in {@code uk.org.lidalia}. */
    private static final Set<String> SECOND_LEVEL =
            Set.of("ar", "au", "br", "cn", "co", "hk", "mx", "nz", "pl", "sg", "tr", "tw", "ua", "uk", "za");

    private static final Pattern REPOSITORY =
            Pattern.compile("(?i)(.*[-_.])?((m2)?repo(sitory)?|maven2?|m2|mirror|central|releases|snapshots)"
                    + "|(maven-)?public|maven-(proxy|hosted|group)|libs-(release|snapshot)(-local)?");

    /** Below other folders may come a repository's name: Nexus serves {@code repository/NAME/junit/junit}. */
    private static final Pattern ONE_REPOSITORY = Pattern.compile("(?i)maven2|m2repo(sitory)?");

    private static final Pattern GROUP_PART = Pattern.compile("[\\w-]+");

    /** Where people keep jars by name and version, with no group. */
    private static final Pattern SHELF = Pattern.compile("(?i)libs?|libraries|jars|vendor|(third|3rd)[-_]?party"
            + "|external|deps|dependencies|downloads?|backups?|cache|plugins|modules|tools|apps|opt|tmp");

    /** Returns the group or null, given those that the artifact's own descriptors claim. */
    @Nullable
    String group(String artifactId, List<String> claimed) {
        int local = Collections.lastIndexOfSubList(folders, List.of(".m2", "repository"));
        if (local >= 0) {
            return from(local + 2);
        }
        int domainStart = domainStart();
        String byDomain = from(domainStart);
        String path = "." + String.join(".", folders);
        for (String group : claimed) {
            // An old descriptor may claim "ant" for what lies in org/apache/ant.
            if (path.endsWith("." + group) && (byDomain == null || isDomain(group.split("\\.", 2)[0]))) {
                return group;
            }
        }
        int start = byDomain != null ? domainStart : plainStart();
        boolean disputed = !claimed.isEmpty() && claimed.stream().noneMatch(group -> path.endsWith("." + group));
        return start >= 0 && disputed && !outweighsDescriptors(start, artifactId) ? null : from(start);
    }

    /**
     * A jar that was published again keeps its first descriptor, as {@code commons-io/commons-io} may say
     * {@code org.apache.commons}. But {@code dev/stuff/guava/31.1} is just a place where someone keeps Guava.
     */
    private boolean outweighsDescriptors(int start, String artifactId) {
        return followsRepository(start)
                || SURE.contains(folders.get(start))
                || artifactId.startsWith(folders.get(folders.size() - 1));
    }

    /** Returns where a reversed domain name starts, or -1. */
    private int domainStart() {
        int start = -1;
        for (int at = 0; at < folders.size(); at++) {
            String name = folders.get(at);
            if (start < 0) {
                // At the very top, /net is where network shares are mounted.
                boolean sure = SURE.contains(name) && (at > 0 || !name.equals("net"));
                start = sure || (isDomain(name) && (at > rootDepth || isAnchored(at))) ? at : -1;
            } else if (isComOrOrg(at) && (isAnchored(at) || !SURE.contains(folders.get(start)))) {
                start = at;
            }
        }
        if (start > 0 && isComOrOrg(start) && SECOND_LEVEL.contains(folders.get(start - 1))) {
            return start - 1;
        }
        // The root may be the de of de/acme/io.
        return start >= 0 && !isComOrOrg(start) && start > rootDepth && rootMayBeInGroup() ? -1 : start;
    }

    /** Returns where a group that is no domain name starts, such as {@code junit}, or -1. */
    private int plainStart() {
        for (int at = folders.size() - 1; at >= 0 && !isDomain(folders.get(at)); at--) {
            if (followsRepository(at)) {
                boolean sure = at == folders.size() - 1
                        || ONE_REPOSITORY.matcher(folders.get(at - 1)).matches();
                return sure ? at : -1;
            }
        }
        boolean single = rootDepth == folders.size() - 1 && !followsRepository(folders.size());
        return single
                        && !rootMayBeInGroup()
                        && !SHELF.matcher(folders.get(rootDepth)).matches()
                ? rootDepth
                : -1;
    }

    private boolean rootMayBeInGroup() {
        return rootDepth > 0 && isDomain(folders.get(rootDepth - 1));
    }

    private boolean isAnchored(int at) {
        return at == rootDepth || followsRepository(at);
    }

    private boolean followsRepository(int at) {
        return at > 0 && REPOSITORY.matcher(folders.get(at - 1)).matches();
    }

    private boolean isComOrOrg(int at) {
        return folders.get(at).equals("com") || folders.get(at).equals("org");
    }

    private static boolean isDomain(String name) {
        return SURE.contains(name) || LIKELY.contains(name) || COUNTRIES.contains(name.toUpperCase(Locale.ROOT));
    }

    private @Nullable String from(int start) {
        if (start < 0 || start >= folders.size()) {
            return null;
        }
        List<String> parts = folders.subList(start, folders.size());
        return parts.stream().allMatch(GROUP_PART.asMatchPredicate()) ? String.join(".", parts) : null;
    }
}
