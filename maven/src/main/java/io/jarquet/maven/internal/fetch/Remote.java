package io.jarquet.maven.internal.fetch;

import io.jarquet.maven.MavenException;
import io.jarquet.maven.internal.coordinates.Library;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.http.client.HttpResponseException;
import org.apache.maven.artifact.repository.metadata.Versioning;
import org.apache.maven.artifact.repository.metadata.io.xpp3.MetadataXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.eclipse.aether.ConfigurationProperties;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.connector.basic.BasicRepositoryConnectorFactory;
import org.eclipse.aether.internal.impl.DefaultFileProcessor;
import org.eclipse.aether.internal.impl.DefaultRepositoryLayoutProvider;
import org.eclipse.aether.internal.impl.DefaultTransporterProvider;
import org.eclipse.aether.internal.impl.Maven2RepositoryLayoutFactory;
import org.eclipse.aether.internal.impl.checksum.DefaultChecksumAlgorithmFactorySelector;
import org.eclipse.aether.internal.impl.checksum.Md5ChecksumAlgorithmFactory;
import org.eclipse.aether.internal.impl.checksum.Sha1ChecksumAlgorithmFactory;
import org.eclipse.aether.internal.impl.checksum.Sha256ChecksumAlgorithmFactory;
import org.eclipse.aether.metadata.DefaultMetadata;
import org.eclipse.aether.metadata.Metadata;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.spi.connector.ArtifactDownload;
import org.eclipse.aether.spi.connector.MetadataDownload;
import org.eclipse.aether.spi.connector.RepositoryConnector;
import org.eclipse.aether.transfer.ArtifactNotFoundException;
import org.eclipse.aether.transfer.ChecksumFailureException;
import org.eclipse.aether.transfer.MetadataNotFoundException;
import org.eclipse.aether.transfer.NoRepositoryConnectorException;
import org.eclipse.aether.transport.file.FileTransporterFactory;
import org.eclipse.aether.transport.http.HttpTransporterFactory;
import org.eclipse.aether.transport.http.XChecksumChecksumExtractor;
import org.jspecify.annotations.Nullable;

/**
 * One repository, through the Resolver's connector. That checks checksums, gives a file its name only when it is whole,
 * and on 429 and 503 waits as {@code Retry-After} says, or else longer each time. Other passing faults are retried here.
 */
final class Remote implements AutoCloseable {
    private static final int ATTEMPTS = 3;
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);
    private static final int RETRIES_WHEN_BUSY = 6;
    private static final Duration PAUSE_WHEN_BUSY = Duration.ofSeconds(1);

    /** A repository that is down, or keeps saying 429, is not asked for each line of a long list. */
    private static final int MAX_FAILURES_IN_A_ROW = 24;

    private static final long MAX_METADATA_BYTES = 16 << 20;

    private final String name;
    private final Checksums checksums = new Checksums();
    private final RepositoryConnector connector;
    private final AtomicInteger failuresInARow = new AtomicInteger();

    Remote(RemoteRepository repository, Map<String, Object> transport) {
        name = shown(repository);
        var session = new DefaultRepositorySystemSession()
                .setConfigProperties(transport)
                .setConfigProperty(ConfigurationProperties.USER_AGENT, "Jarquet")
                .setConfigProperty(ConfigurationProperties.PERSISTED_CHECKSUMS, false)
                .setConfigProperty(ConfigurationProperties.REQUEST_TIMEOUT, LONGEST_SILENCE.toMillis())
                .setConfigProperty(ConfigurationProperties.HTTP_RETRY_HANDLER_COUNT, RETRIES_WHEN_BUSY)
                .setConfigProperty(ConfigurationProperties.HTTP_RETRY_HANDLER_INTERVAL, PAUSE_WHEN_BUSY.toMillis())
                .setConfigProperty("aether.checksums.algorithms", "SHA-1,SHA-256,MD5");
        var algorithms = new DefaultChecksumAlgorithmFactorySelector(Map.of(
                "SHA-1", new Sha1ChecksumAlgorithmFactory(),
                "SHA-256", new Sha256ChecksumAlgorithmFactory(),
                "MD5", new Md5ChecksumAlgorithmFactory()));
        var http =
                new HttpTransporterFactory(Map.of(XChecksumChecksumExtractor.NAME, new XChecksumChecksumExtractor()));
        try {
            connector = new BasicRepositoryConnectorFactory(
                            new DefaultTransporterProvider(Set.of(http, new FileTransporterFactory())),
                            new DefaultRepositoryLayoutProvider(Set.of(new Maven2RepositoryLayoutFactory(algorithms))),
                            checksums,
                            new DefaultFileProcessor(),
                            Map.of())
                    .newInstance(session, repository);
        } catch (NoRepositoryConnectorException e) {
            throw new MavenException(name + " is not the https:, http: or file: address of a repository");
        }
    }

    /** Returns the address, less any user and password in it. */
    static String shown(RemoteRepository repository) {
        return repository.getUrl().replaceFirst("//[^/]*@", "//").replaceFirst("/$", "");
    }

    /** Downloads a file, and returns whether the repository had a checksum for it. */
    boolean download(RepositoryFile file, Path target) throws Unavailable {
        transfer(() -> {
            var download = new ArtifactDownload(file.artifact(), "", target.toFile(), "");
            connector.get(List.of(download), null);
            return download.getException();
        });
        return !checksums.hadNone(target.toFile());
    }

    /** Returns the versions that the repository lists. */
    List<String> versions(Library library, Path scratch) throws Unavailable {
        Metadata metadata = new DefaultMetadata(
                library.groupId(), library.artifactId(), "maven-metadata.xml", Metadata.Nature.RELEASE_OR_SNAPSHOT);
        transfer(() -> {
            var download = new MetadataDownload(metadata, "", scratch.toFile(), "");
            connector.get(null, List.of(download));
            return download.getException();
        });
        checksums.hadNone(scratch.toFile());
        try (InputStream in = Files.newInputStream(scratch)) {
            if (Files.size(scratch) > MAX_METADATA_BYTES) {
                throw new Unavailable("its maven-metadata.xml at " + name + " is too large", false);
            }
            Versioning versioning = new MetadataXpp3Reader().read(in, false).getVersioning();
            return versioning == null ? List.of() : versioning.getVersions();
        } catch (IOException | XmlPullParserException e) {
            throw new Unavailable("its maven-metadata.xml at " + name + " is malformed", false);
        }
    }

    private void transfer(Supplier<@Nullable Exception> attempt) throws Unavailable {
        for (int attempts = 1; ; attempts++) {
            if (failuresInARow.get() >= MAX_FAILURES_IN_A_ROW) {
                throw new Unavailable(name + " was not asked, since it keeps failing", false);
            }
            Throwable failure = attempt.get();
            if (failure == null) {
                failuresInARow.set(0);
                return;
            } else if (failure instanceof ArtifactNotFoundException || failure instanceof MetadataNotFoundException) {
                failuresInARow.set(0);
                throw new Unavailable("not found at " + name, true);
            }
            while (failure.getCause() != null) {
                failure = failure.getCause();
            }
            if (failure instanceof ChecksumFailureException) {
                throw new Unavailable("its checksum at " + name + " is wrong, so it was not kept", false);
            }
            int status = failure instanceof HttpResponseException refusal ? refusal.getStatusCode() : 0;
            boolean busy = status == 429 || status == 503;
            if (attempts == ATTEMPTS || busy || (status > 0 && status < 500)) {
                if (busy || status == 0) {
                    failuresInARow.incrementAndGet();
                }
                throw new Unavailable(describe(failure, status), false);
            }
            pause(attempts);
        }
    }

    private String describe(Throwable failure, int status) {
        return switch (status) {
            case 0 ->
                "no answer from " + name + " (" + Objects.requireNonNullElse(failure.getMessage(), failure.toString())
                        + ")";
            case 401, 403 -> name + " answers " + status + "; check this server's credentials in settings.xml";
            case 429 -> name + " keeps answering 429, too many requests; try again later";
            default -> name + " answers " + status;
        };
    }

    private static void pause(int attempts) throws Unavailable {
        try {
            Thread.sleep(PAUSE.toMillis() * attempts * attempts);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unavailable("interrupted", false);
        }
    }

    @Override
    public void close() {
        connector.close();
    }
}
