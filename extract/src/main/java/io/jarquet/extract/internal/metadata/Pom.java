package io.jarquet.extract.internal.metadata;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.jarquet.ingest.internal.zip.Headroom;
import io.jarquet.ingest.internal.zip.ReadFault;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.model.Model;
import org.apache.maven.model.Parent;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** One POM, without its parent. Maven's own reader knows HTML's entities, and never fetches or expands a DTD's. */
public final class Pom {
    private static final Pattern MODEL_PREFIX = Pattern.compile("^(project|pom)\\.");
    private static final int MAX_REASON = 200;

    /** What the properties and managed versions of a POM may put in, besides as many characters as it has bytes. */
    private static final int FREE_EXPANSION = 64 << 10;

    private final Model model;
    private final Map<String, @Nullable String> ownFields = new HashMap<>();
    private final int expansionLimit;
    private final Placeholders placeholders;

    private Pom(Model model, int length) {
        this.expansionLimit = FREE_EXPANSION + length;
        this.placeholders = new Placeholders(this::definition, expansionLimit);
        this.model = model;
        // These come first, so that the dependencies cannot use up their expansion.
        for (String field : List.of("groupId", "artifactId", "version")) {
            ownFields.put(field, settled(field));
        }
    }

    /** Reads a POM as leniently as Maven reads one from a repository. */
    public static Pom read(byte[] bytes, int length, Headroom headroom) throws MalformedMetadataException, ReadFault {
        if (length == 0) {
            throw new MalformedMetadataException("it is empty; download it again");
        }
        Model model;
        try {
            headroom.take(PomOutline.heapBytes(bytes, length), "it");
            model = new MavenXpp3Reader().read(new ByteArrayInputStream(bytes, 0, length), false);
        } catch (ReadFault e) {
            throw e;
        } catch (XmlPullParserException e) {
            throw unparsed(bytes, length, "line " + e.getLineNumber() + ": " + reason(e));
        } catch (EOFException e) {
            throw unparsed(bytes, length, "it ends too early; download it again");
        } catch (IOException | RuntimeException e) {
            throw unparsed(bytes, length, reason(e));
        }
        if (model.getArtifactId() == null) {
            throw unparsed(bytes, length, "it has no artifactId");
        }
        return new Pom(model, length);
    }

    /** Returns the group, or null if it is not settled. */
    @Nullable
    String groupId() {
        return ownFields.get("groupId");
    }

    @Nullable
    String artifactId() {
        return ownFields.get("artifactId");
    }

    /** Returns what the POM describes, or null if that depends on another POM or on the build. */
    public @Nullable Artifact artifact() {
        String groupId = groupId();
        String artifactId = artifactId();
        String version = ownFields.get("version");
        return groupId == null || artifactId == null || version == null
                ? null
                : new Artifact(groupId, artifactId, version);
    }

    /** Hands over every dependency, and only then throws if the limit on expansion left some unresolved. */
    public void dependencies(Consumer<DeclaredDependency> consumer) throws MalformedMetadataException {
        Map<String, Managed> managed = new HashMap<>();
        DependencyManagement management = model.getDependencyManagement();
        for (Dependency entry : management == null ? List.<Dependency>of() : management.getDependencies()) {
            if (!"import".equals(entry.getScope())) {
                managed.put(key(entry), new Managed(bounded(entry.getVersion()), bounded(entry.getScope())));
            }
        }
        for (Dependency dependency : model.getDependencies()) {
            consumer.accept(resolve(dependency, managed.get(key(dependency))));
        }
        if (placeholders.isSpent()) {
            throw MalformedMetadataException.pastLimit(
                    "its properties and managed versions expand to more than the limit of " + expansionLimit
                            + " characters for a POM of its size; the remaining dependencies are left as written");
        }
    }

    /** What {@code dependencyManagement} gives a dependency. Maven does not pass on its {@code optional}. */
    private record Managed(
            @Nullable String version, @Nullable String scope) {}

    private DeclaredDependency resolve(Dependency dependency, @Nullable Managed managed) {
        String groupId = placeholders.expand(dependency.getGroupId());
        String artifactId = placeholders.expand(dependency.getArtifactId());
        String version = placeholders.expand(dependency.getVersion());
        String type = type(dependency);
        String classifier = placeholders.expand(dependency.getClassifier());
        String scope = placeholders.expand(dependency.getScope());
        String optional = placeholders.expand(dependency.getOptional());
        if (managed != null) {
            version = version != null ? version : placeholders.repeat(managed.version());
            scope = scope != null ? scope : placeholders.repeat(managed.scope());
        }
        // Once the limit is reached, the managed entry may have been missed.
        if (scope == null && version != null && !placeholders.isSpent()) {
            scope = "compile";
        }
        boolean resolved = !placeholders.isSpent()
                && groupId != null
                && artifactId != null
                && version != null
                && Stream.of(groupId, artifactId, version, type, classifier, scope, optional)
                        .allMatch(Placeholders::isSettled);
        return new DeclaredDependency(
                groupId, artifactId, version, type, classifier, scope, Boolean.parseBoolean(optional), resolved);
    }

    private String key(Dependency dependency) {
        return placeholders.expand(dependency.getGroupId()) + ":" + placeholders.expand(dependency.getArtifactId())
                + ":" + type(dependency) + ":" + placeholders.expand(dependency.getClassifier());
    }

    private String type(Dependency dependency) {
        return Objects.requireNonNullElse(placeholders.expand(dependency.getType()), "jar");
    }

    private @Nullable String bounded(@Nullable String text) {
        String value = placeholders.expand(text);
        return value == null || value.length() > Placeholders.MAX_LENGTH ? null : value;
    }

    private @Nullable String settled(String field) {
        String value = bounded(field(field));
        return Placeholders.isSettled(value) ? value : null;
    }

    /** Follows Maven's order: a field named with its prefix, a property, then a field named without. */
    private @Nullable String definition(String name) {
        String bare = MODEL_PREFIX.matcher(name).replaceFirst("");
        String field = field(bare);
        return field != null && !bare.equals(name)
                ? field
                : model.getProperties().getProperty(name, field);
    }

    private @Nullable String field(String name) {
        Parent parent = Objects.requireNonNullElseGet(model.getParent(), Parent::new);
        return switch (name) {
            case "groupId" -> model.getGroupId() != null ? model.getGroupId() : parent.getGroupId();
            case "artifactId" -> model.getArtifactId();
            case "version" -> model.getVersion() != null ? model.getVersion() : parent.getVersion();
            case "packaging" -> model.getPackaging();
            case "name" -> model.getName();
            case "parent.groupId" -> parent.getGroupId();
            case "parent.artifactId" -> parent.getArtifactId();
            case "parent.version" -> parent.getVersion();
            default -> null;
        };
    }

    /** Returns the parser's message without the stretch of the document that it appends. */
    private static String reason(Exception failure) {
        String message = Objects.requireNonNullElse(failure.getMessage(), "it is not XML");
        int position = message.indexOf("(position:");
        return message.substring(0, Math.min(position < 0 ? message.length() : position, MAX_REASON))
                .strip();
    }

    private static MalformedMetadataException unparsed(byte[] bytes, int length, String reason) {
        String head = new String(bytes, 0, Math.min(length, MAX_REASON), ISO_8859_1);
        boolean html = Pattern.compile("(?i)<(!doctype )?html").matcher(head).find();
        return new MalformedMetadataException(html ? "it is an HTML page; download it again" : reason);
    }
}
