package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.dataset.internal.storage.ExactPaths;
import io.jarquet.extract.internal.hadoop.Locations;
import io.jarquet.schema.JarquetException;
import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an argument that must be on this machine: a path, or a {@code file:} URI. */
final class LocalPaths implements ITypeConverter<Path> {
    @Override
    public Path convert(String address) {
        try {
            return Locations.local(address)
                    .map(ExactPaths::requireUtf8)
                    .orElseThrow(
                            () -> new TypeConversionException(
                                    Locations.shown(address)
                                            + " is not on this machine; only a dataset, and what a scan reads, may be on another file system"));
        } catch (JarquetException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    /** Reads the one kind of argument that may be elsewhere. */
    static Address dataset(String address) {
        try {
            return Address.parse(address);
        } catch (JarquetException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
