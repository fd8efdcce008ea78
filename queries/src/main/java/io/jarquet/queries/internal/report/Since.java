package io.jarquet.queries.internal.report;

import io.jarquet.schema.JarquetException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;

/**
 * The point after which archives must have arrived.
 *
 * @param text a scan's number, {@code previous} for the scan before the last, or a date with or without a time
 */
public record Since(String text) {
    private static final String PREVIOUS = "previous";

    public Since {
        text = text.strip().equalsIgnoreCase(PREVIOUS) ? PREVIOUS : text.strip();
        if (!text.equals(PREVIOUS) && !isNumber(text)) {
            time(text);
        }
    }

    /** Eight digits are a date that lacks its hyphens. */
    private static boolean isNumber(String text) {
        return text.matches("\\d{1,7}");
    }

    private static LocalDateTime time(String text) {
        try {
            if (text.matches("[\\d-]+")) {
                return LocalDate.parse(text).atStartOfDay();
            }
            var time = DateTimeFormatter.ISO_DATE_TIME.parseBest(
                    text.replace(' ', 'T').toUpperCase(Locale.ROOT), OffsetDateTime::from, LocalDateTime::from);
            return time instanceof OffsetDateTime zoned
                    ? zoned.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime()
                    : (LocalDateTime) time;
        } catch (DateTimeParseException e) {
            throw new JarquetException(
                    "'" + text + "' is not a scan's number, previous, or a date such as 2025-01-31 or 2025-01-31T18:00",
                    e);
        }
    }

    /** Returns a condition on the rows of {@code archive_changes}, in a dataset that has had so many scans. */
    String condition(int scans) {
        if (text.equals(PREVIOUS)) {
            return "scan_id >= " + scans;
        } else if (!isNumber(text)) {
            return "scanned_at >= TIMESTAMP '" + time(text).format(DateTimeFormatter.ISO_LOCAL_DATE_TIME) + "'";
        } else if (Integer.parseInt(text) > scans) {
            throw new JarquetException(
                    "there is no scan " + text + "; the last is " + scans + ", as `jarquet info` shows");
        }
        return "scan_id > " + text;
    }

    /** Returns the words that follow "arrived". */
    String describe() {
        if (text.equals(PREVIOUS)) {
            return "with the last scan";
        }
        return isNumber(text)
                ? "after scan " + text
                : "since " + time(text).toString().replace('T', ' ') + " UTC";
    }
}
