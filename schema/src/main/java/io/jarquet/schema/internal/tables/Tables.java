package io.jarquet.schema.internal.tables;

import io.jarquet.schema.internal.rows.RowBuffer;

/** Every table of a dataset. An instance is both their declaration and one thread's buffer of rows. */
public final class Tables extends RowBuffer {
    public final ArchiveTables archive = new ArchiveTables(this);
    public final MetadataTables metadata = new MetadataTables(this);
    public final MirrorTables mirror = new MirrorTables(this);
    public final ClassTables classFile = new ClassTables(this);
    public final ConstantTables constant = new ConstantTables(this);
    public final MemberTables member = new MemberTables(this);
    public final CodeTables code = new CodeTables(this);
    public final FlowTables flow = new FlowTables(this);
    public final DebugTables debug = new DebugTables(this);
    public final NestingTables nesting = new NestingTables(this);
    public final AnnotationTables annotation = new AnnotationTables(this);
    public final ModuleTables module = new ModuleTables(this);
}
