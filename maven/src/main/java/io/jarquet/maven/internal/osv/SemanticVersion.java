package io.jarquet.maven.internal.osv;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The precedence of SemVer 2.0, section 11. A missing minor or patch number counts as 0, as in {@code 1.21}. */
final class SemanticVersion {
    static final Comparator<String> ORDER = SemanticVersion::compare;

    private static final Pattern FORM =
            Pattern.compile("(\\d+)(?:\\.(\\d+))?(?:\\.(\\d+))?(?:-([0-9A-Za-z.-]+))?(?:\\+[0-9A-Za-z.-]+)?");
    private static final int PRE_RELEASE = 4;

    private SemanticVersion() {}

    static boolean isValid(String version) {
        return FORM.matcher(version).matches();
    }

    private static int compare(String left, String right) {
        Matcher a = FORM.matcher(left);
        Matcher b = FORM.matcher(right);
        if (!a.matches() || !b.matches()) {
            throw new IllegalArgumentException(left + " or " + right + " is not a semantic version");
        }
        for (int part = 1; part < PRE_RELEASE; part++) {
            int order = identifiers(requireNonNullElse(a.group(part), "0"), requireNonNullElse(b.group(part), "0"));
            if (order != 0) {
                return order;
            }
        }
        String first = a.group(PRE_RELEASE);
        String second = b.group(PRE_RELEASE);
        return first == null || second == null
                ? Boolean.compare(first == null, second == null)
                : Arrays.compare(first.split("\\.", -1), second.split("\\.", -1), SemanticVersion::identifiers);
    }

    private static int identifiers(String left, String right) {
        boolean leftIsNumber = left.matches("\\d+");
        boolean rightIsNumber = right.matches("\\d+");
        if (leftIsNumber && rightIsNumber) {
            return new BigInteger(left).compareTo(new BigInteger(right));
        }
        return leftIsNumber == rightIsNumber ? left.compareTo(right) : Boolean.compare(rightIsNumber, leftIsNumber);
    }
}
