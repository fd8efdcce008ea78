package io.jarquet.maven.internal.fetch;

import java.io.File;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.spi.connector.checksum.ChecksumPolicy;
import org.eclipse.aether.spi.connector.checksum.ChecksumPolicyProvider;
import org.eclipse.aether.transfer.ChecksumFailureException;
import org.eclipse.aether.transfer.TransferResource;

/** Refuses a file whose checksum is wrong or could not be asked for. One that has none is let in, and noted. */
final class Checksums implements ChecksumPolicyProvider {
    private final Set<File> unchecked = ConcurrentHashMap.newKeySet();

    /** Returns, once, whether the repository had no checksum for what was downloaded to this file. */
    boolean hadNone(File file) {
        return unchecked.remove(file);
    }

    @Override
    public String getEffectiveChecksumPolicy(RepositorySystemSession session, String first, String second) {
        return first;
    }

    @Override
    public ChecksumPolicy newChecksumPolicy(
            RepositorySystemSession session, RemoteRepository repository, TransferResource resource, String name) {
        return new ChecksumPolicy() {
            @Override
            public boolean onChecksumMatch(String algorithm, ChecksumKind kind) {
                return true;
            }

            @Override
            public void onChecksumMismatch(String algorithm, ChecksumKind kind, ChecksumFailureException mismatch)
                    throws ChecksumFailureException {
                throw mismatch;
            }

            @Override
            public void onChecksumError(String algorithm, ChecksumKind kind, ChecksumFailureException error)
                    throws ChecksumFailureException {
                throw error;
            }

            @Override
            public void onNoMoreChecksums() {
                unchecked.add(resource.getFile());
            }

            @Override
            public void onTransferRetry() {}

            @Override
            public boolean onTransferChecksumFailure(ChecksumFailureException failure) {
                return false;
            }
        };
    }
}
