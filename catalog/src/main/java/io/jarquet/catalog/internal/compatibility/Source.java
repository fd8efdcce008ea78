package io.jarquet.catalog.internal.compatibility;

import io.jarquet.catalog.internal.rows.Rows;
import java.util.function.Consumer;

/** Runs statements on the whole corpus, one at a time and all in one session. */
public interface Source {
    void read(String statement, Consumer<Rows> reader);
}
