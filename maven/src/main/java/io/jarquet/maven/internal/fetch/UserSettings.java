package io.jarquet.maven.internal.fetch;

import io.jarquet.maven.MavenException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.model.building.DefaultModelProcessor;
import org.apache.maven.model.io.DefaultModelReader;
import org.apache.maven.model.superpom.DefaultSuperPomProvider;
import org.apache.maven.settings.Profile;
import org.apache.maven.settings.Proxy;
import org.apache.maven.settings.Server;
import org.apache.maven.settings.Settings;
import org.apache.maven.settings.building.DefaultSettingsBuilderFactory;
import org.apache.maven.settings.building.DefaultSettingsBuildingRequest;
import org.apache.maven.settings.building.SettingsBuildingException;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.ConfigurationProperties;
import org.eclipse.aether.repository.Authentication;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.util.repository.AuthenticationBuilder;
import org.eclipse.aether.util.repository.DefaultMirrorSelector;
import org.eclipse.aether.util.repository.DefaultProxySelector;
import org.jspecify.annotations.Nullable;
import org.sonatype.plexus.components.cipher.DefaultPlexusCipher;
import org.sonatype.plexus.components.sec.dispatcher.DefaultSecDispatcher;
import org.sonatype.plexus.components.sec.dispatcher.SecDispatcherException;

/** The user's Maven settings: which repositories to ask, through which mirrors and proxies, and as whom. */
final class UserSettings {
    private static final String ID_SEPARATOR = "::";

    private final Settings settings;
    private final Path file;

    private UserSettings(Settings settings, Path file) {
        this.settings = settings;
        this.file = file;
    }

    /** Reads the named file, or else {@code ~/.m2/settings.xml} over the one of the Maven in {@code MAVEN_HOME}. */
    static UserSettings read(@Nullable Path named) {
        if (named != null && !Files.isRegularFile(named)) {
            throw new MavenException(named + ": no such settings file");
        }
        Path file = named != null ? named : inHome("settings.xml");
        var request = new DefaultSettingsBuildingRequest()
                .setUserSettingsFile(file.toFile())
                .setSystemProperties(System.getProperties());
        String mavenHome = System.getenv("MAVEN_HOME");
        if (named == null && mavenHome != null) {
            request.setGlobalSettingsFile(
                    Path.of(mavenHome, "conf", "settings.xml").toFile());
        }
        try {
            return new UserSettings(
                    new DefaultSettingsBuilderFactory()
                            .newInstance()
                            .build(request)
                            .getEffectiveSettings(),
                    file);
        } catch (SettingsBuildingException e) {
            // The parser's message goes on to quote the text around the fault, which may hold a password.
            var problem = e.getProblems().get(e.getProblems().size() - 1);
            throw new MavenException(
                    problem.getLineNumber() > 0
                            ? problem.getSource() + ": malformed settings at line " + problem.getLineNumber()
                            : file + ": "
                                    + problem.getMessage()
                                            .split("\\(position:| seen |\n", 2)[0]
                                            .strip());
        }
    }

    private static Path inHome(String name) {
        return Path.of(System.getProperty("user.home"), ".m2", name);
    }

    /** Returns the repositories to ask, in order. One that the user has named is asked itself, not its mirror. */
    List<RemoteRepository> repositories(List<String> named) {
        Map<String, RemoteRepository> byAddress = new LinkedHashMap<>();
        (named.isEmpty() ? defaults() : named.stream().map(this::named))
                .forEach(repository -> byAddress.putIfAbsent(repository.getUrl(), repository));
        return byAddress.values().stream().map(this::reachable).toList();
    }

    private Stream<RemoteRepository> defaults() {
        Map<String, RemoteRepository> byId = new LinkedHashMap<>();
        List<Profile> profiles = new ArrayList<>(settings.getProfiles());
        // As in Maven, the repositories of a later profile come first.
        Collections.reverse(profiles);
        profiles.stream()
                .filter(profile -> settings.getActiveProfiles().contains(profile.getId())
                        || (profile.getActivation() != null
                                && profile.getActivation().isActiveByDefault()))
                .flatMap(profile -> profile.getRepositories().stream())
                .forEach(repository ->
                        byId.putIfAbsent(repository.getId(), at(repository.getId(), repository.getUrl())));
        new DefaultSuperPomProvider()
                .setModelProcessor(new DefaultModelProcessor().setModelReader(new DefaultModelReader()))
                .getSuperModel("4.0.0")
                .getRepositories()
                .forEach(repository ->
                        byId.putIfAbsent(repository.getId(), at(repository.getId(), repository.getUrl())));
        DefaultMirrorSelector mirrors = new DefaultMirrorSelector();
        settings.getMirrors()
                .forEach(mirror -> mirrors.add(
                        mirror.getId(),
                        mirror.getUrl(),
                        mirror.getLayout(),
                        false,
                        mirror.isBlocked(),
                        mirror.getMirrorOf(),
                        mirror.getMirrorOfLayouts()));
        return byId.values().stream().map(own -> Objects.requireNonNullElse(mirrors.getMirror(own), own));
    }

    /** Without an id of its own, an address takes that of a mirror or repository that the settings have for it. */
    private RemoteRepository named(String text) {
        int separator = text.indexOf(ID_SEPARATOR);
        if (separator > 0 && !text.substring(0, separator).contains("/")) {
            return at(text.substring(0, separator), text.substring(separator + ID_SEPARATOR.length()));
        }
        Stream<RemoteRepository> known = Stream.concat(
                settings.getMirrors().stream().map(mirror -> at(mirror.getId(), mirror.getUrl())),
                settings.getProfiles().stream()
                        .flatMap(profile -> profile.getRepositories().stream())
                        .map(repository -> at(repository.getId(), repository.getUrl())));
        RemoteRepository anonymous = at("", text);
        return known.filter(repository -> repository.getUrl().equals(anonymous.getUrl()))
                .findFirst()
                .orElse(anonymous);
    }

    private static RemoteRepository at(String id, String address) {
        return new RemoteRepository.Builder(id, "default", address.endsWith("/") ? address : address + "/").build();
    }

    private RemoteRepository reachable(RemoteRepository repository) {
        if (repository.isBlocked()) {
            throw new MavenException("the mirror " + repository.getId() + " in Maven's settings blocks "
                    + Remote.shown(repository.getMirroredRepositories().get(0)) + "; name a --repository");
        } else if (settings.isOffline() && !repository.getProtocol().equals("file")) {
            throw new MavenException(file + " says that Maven is offline");
        }
        DefaultProxySelector proxies = new DefaultProxySelector();
        for (Proxy proxy : settings.getProxies()) {
            if (proxy.isActive()) {
                proxies.add(
                        new org.eclipse.aether.repository.Proxy(
                                proxy.getProtocol(),
                                proxy.getHost(),
                                proxy.getPort(),
                                login(proxy.getId(), proxy.getUsername(), proxy.getPassword())),
                        proxy.getNonProxyHosts());
            }
        }
        Server server = settings.getServer(repository.getId());
        return new RemoteRepository.Builder(repository)
                .setProxy(proxies.getProxy(repository))
                .setAuthentication(
                        server == null ? null : login(server.getId(), server.getUsername(), server.getPassword()))
                .build();
    }

    private @Nullable Authentication login(String id, @Nullable String user, @Nullable String password) {
        String masterFile = inHome("settings-security.xml").toString();
        try {
            String plain = new DefaultSecDispatcher(new DefaultPlexusCipher(), Map.of(), masterFile).decrypt(password);
            return new AuthenticationBuilder()
                    .addUsername(user)
                    .addPassword(plain)
                    .build();
        } catch (SecDispatcherException e) {
            throw new MavenException(file + ": the password for " + id + " cannot be decrypted with " + masterFile, e);
        }
    }

    /** Returns the servers' headers, which often carry a token, and their timeouts, as the Resolver names them. */
    Map<String, Object> transport() {
        Map<String, Object> properties = new HashMap<>();
        for (Server server : settings.getServers()) {
            if (!(server.getConfiguration() instanceof Xpp3Dom configuration)) {
                continue;
            }
            String suffix = "." + server.getId();
            if (configuration.getChild("httpHeaders") != null) {
                Map<String, String> headers = new HashMap<>();
                for (Xpp3Dom header : configuration.getChild("httpHeaders").getChildren()) {
                    copy(header, "value", valueOf(header, "name"), headers);
                }
                properties.put(ConfigurationProperties.HTTP_HEADERS + suffix, headers);
            }
            copy(configuration, "connectTimeout", ConfigurationProperties.CONNECT_TIMEOUT + suffix, properties);
            copy(configuration, "requestTimeout", ConfigurationProperties.REQUEST_TIMEOUT + suffix, properties);
        }
        return properties;
    }

    private static void copy(Xpp3Dom from, String child, @Nullable String key, Map<String, ? super String> to) {
        String value = valueOf(from, child);
        if (key != null && value != null) {
            to.put(key, value);
        }
    }

    private static @Nullable String valueOf(Xpp3Dom parent, String child) {
        return parent.getChild(child) == null ? null : parent.getChild(child).getValue();
    }
}
