package io.jarquet.queries.internal.render;

import io.jarquet.catalog.internal.rows.Rows;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The forms of output. */
public enum Format {
    TABLE("txt"),
    CSV("csv"),
    JSON("json"),
    MARKDOWN("md"),
    PARQUET("parquet"),
    HTML("html");

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    /** Returns the format that a file's name suggests, which is {@link #TABLE} if it suggests none. */
    public static Format ofFile(String name) {
        if (name.matches("(?i).*\\.(htm|markdown)")) {
            return name.toLowerCase(Locale.ROOT).endsWith("htm") ? HTML : MARKDOWN;
        }
        for (Format format : values()) {
            if (name.toLowerCase(Locale.ROOT).endsWith("." + format.extension)) {
                return format;
            }
        }
        return TABLE;
    }

    /** Returns whether a file's name promises a format that is none of these, such as a spreadsheet's. */
    public static boolean isForeign(String name) {
        return name.matches(
                "(?i).*\\.(xls[xmb]?|ods|numbers|docx?|odt|pdf|png|svg|tsv|xml|ya?ml|jsonl|ndjson|arrow|feather|avro|orc"
                        + "|db|duckdb|sqlite3?|gz|bz2|xz|zst|zip|tar|tgz|jar)");
    }

    /** Returns whether programs read this format, so that it holds one result and no remarks. */
    public boolean isData() {
        return this == CSV || this == JSON || this == PARQUET;
    }

    /** Writes one result in one of the four formats that are plain text. */
    public void write(Rows rows, Writer out) throws IOException {
        write(rows, out, null);
    }

    /** Does the same, and fits a table to the screen that {@code out} leads to, if there is one. */
    public void write(Rows rows, Writer out, @Nullable Screen screen) throws IOException {
        switch (this) {
            case TABLE -> TextTable.write(rows, out, screen);
            case CSV -> Csv.write(rows, out);
            case JSON -> Json.write(rows, out);
            case MARKDOWN -> Markdown.write(rows, out);
            case PARQUET, HTML -> throw new IllegalArgumentException(this + " is not written a row at a time");
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
