package io.jarquet.dataset.internal.views;

import io.jarquet.dataset.internal.manifest.Manifest;

/** The text of a dataset's {@code views.sql}. */
public final class ViewScript {
    public static final String FILE_NAME = "views.sql";

    private static final String HEADER = """
            -- The views and macros of this dataset, for DuckDB 1.5 or later. Jarquet rewrites this file at each commit.
            -- Say where the dataset is (the default is the current folder), and run the file. In the DuckDB shell:
            --
            --     SET VARIABLE root = 'corpus';
            --     .read corpus/views.sql

            """;

    private ViewScript() {}

    /** Returns the views and macros of one commit. */
    public static String render(Manifest manifest) {
        Catalog catalog = new Catalog(manifest, null);
        return HEADER + catalog.script(catalog.all());
    }
}
