package io.jarquet.extract.internal.archive;

import io.jarquet.extract.internal.metadata.Artifact;
import io.jarquet.extract.internal.metadata.DeclaredDependency;
import io.jarquet.schema.internal.rows.TextColumn;
import io.jarquet.schema.internal.rows.TextPool;
import io.jarquet.schema.internal.tables.MetadataTables;
import io.jarquet.schema.internal.tables.MirrorTables;
import io.jarquet.schema.internal.tables.Tables;
import org.jspecify.annotations.Nullable;

/** Writes the rows of the tables about metadata. */
final class MetadataRows {
    private static final int BYTES_PER_PAUSE = 4096;

    /** The least that a row takes in the buffer. */
    private static final int ROW_BYTES = 12;

    private final MetadataTables tables;
    private final MirrorTables.InnerPoms innerPoms;
    private final Runnable betweenRows;
    private int ordinal;

    /** The section or service of the last row. It is looked up once for many rows, since it may be long. */
    private @Nullable String group;

    private int groupId = TextPool.NONE;
    private int rowsSincePause;
    private long textAtPause;

    MetadataRows(Tables buffer, Runnable betweenRows) {
        this.tables = buffer.metadata;
        this.innerPoms = buffer.mirror.innerPoms;
        this.betweenRows = betweenRows;
    }

    /** Starts a list of headers, providers or dependencies. */
    void startList() {
        ordinal = 0;
        resume();
    }

    void addHeader(@Nullable String section, String name, String value) {
        var table = tables.manifestAttributes;
        table.addRow();
        table.ordinal.set(ordinal);
        if (section != null) {
            setGroup(table.section, section);
        }
        table.name.set(name);
        table.value.set(value);
        next();
    }

    void addProvider(String service, String provider) {
        var table = tables.services;
        table.addRow();
        table.ordinal.set(ordinal);
        setGroup(table.service, service);
        table.provider.set(provider);
        next();
    }

    void addDependency(DeclaredDependency dependency) {
        var table = tables.pomDependencies;
        table.addRow();
        table.ordinal.set(ordinal);
        table.groupId.set(dependency.groupId());
        table.artifactId.set(dependency.artifactId());
        table.version.set(dependency.version());
        table.type.set(dependency.type());
        table.classifier.set(dependency.classifier());
        table.dependencyScope.set(dependency.scope());
        table.isOptional.set(dependency.optional());
        table.isResolved.set(dependency.resolved());
        next();
    }

    void addInnerPom(byte[] bytes, int length) {
        innerPoms.addRow();
        innerPoms.content.set(bytes, 0, length);
    }

    void addEmbedded(int position, Artifact artifact) {
        var table = tables.embeddedPoms;
        table.addRow();
        table.ordinal.set(position);
        table.groupId.set(artifact.groupId());
        table.artifactId.set(artifact.artifactId());
        table.version.set(artifact.version());
    }

    private void setGroup(TextColumn column, String text) {
        if (!text.equals(group)) {
            groupId = column.pool().intern(text);
        }
        group = text;
        column.setId(groupId);
    }

    /**
     * A pause may empty the buffer, and then the group is stored again. So there is none until the rows have taken more
     * memory than the group, which keeps the copies of a long one in proportion to the input.
     */
    private void next() {
        ordinal++;
        long added = (long) ++rowsSincePause * ROW_BYTES + pool().usedBytes() - textAtPause;
        if (added >= BYTES_PER_PAUSE + (group == null ? 0 : 2L * pool().length(groupId))) {
            betweenRows.run();
            resume();
        }
    }

    private void resume() {
        group = null;
        rowsSincePause = 0;
        textAtPause = pool().usedBytes();
    }

    private TextPool pool() {
        return tables.services.service.pool();
    }
}
