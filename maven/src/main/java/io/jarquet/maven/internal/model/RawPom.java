package io.jarquet.maven.internal.model;

import io.jarquet.maven.internal.coordinates.Gav;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.maven.model.Activation;
import org.apache.maven.model.ActivationProperty;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.DistributionManagement;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.Profile;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/**
 * One POM as written, less what says nothing of dependencies and licences. Most of a POM is its build, which the model
 * builder would otherwise copy and merge for every descendant.
 *
 * @param model empty if there is a fault
 * @param fault what is wrong, worded to follow the POM's name
 * @param conditionalProfiles see {@link EffectivePom#conditionalProfiles}
 */
record RawPom(Model model, @Nullable String fault, List<String> conditionalProfiles) {
    /** Bounds the heap that one model takes. The largest BOMs have some tens of thousands. */
    private static final int MAX_TAGS = 500_000;

    /** Bounds the time that the reader takes, which compares each attribute of a tag with every other. */
    private static final long MAX_PAIRS_OF_QUOTES = 100_000_000;

    /** Returns a stand-in, so that the builder carries on with what is known. */
    static RawPom faulty(Gav gav, String fault) {
        Model model = new Model();
        model.setGroupId(gav.groupId());
        model.setArtifactId(gav.artifactId());
        model.setVersion(gav.version());
        model.setPackaging("pom");
        return new RawPom(model, fault, List.of());
    }

    static RawPom read(Gav gav, byte[] bytes) {
        if (bytes.length > PomSource.MAX_BYTES || isTooIntricate(bytes)) {
            return faulty(gav, "is too large");
        }
        Model model;
        try {
            model = new MavenXpp3Reader().read(new ByteArrayInputStream(bytes), false);
        } catch (XmlPullParserException e) {
            return faulty(gav, "is malformed at line " + e.getLineNumber());
        } catch (IOException | RuntimeException e) {
            return faulty(gav, "is malformed");
        }
        if (model.getArtifactId() == null) {
            return faulty(gav, "is malformed: it has no artifactId");
        }
        model.setDevelopers(null);
        model.setContributors(null);
        model.setMailingLists(null);
        model.setBuild(null);
        model.getLicenses().forEach(license -> new Origin(gav, "declared").mark(license, ""));
        trim(gav, model);
        return new RawPom(model, null, keepDefaultProfiles(gav, model));
    }

    private static boolean isTooIntricate(byte[] bytes) {
        int tags = 0;
        int quotes = 0;
        long pairs = 0;
        for (byte b : bytes) {
            if (b == '<') {
                tags++;
                quotes = 0;
            } else if (b == '"' || b == '\'') {
                pairs += quotes++;
            }
        }
        return tags > MAX_TAGS || pairs > MAX_PAIRS_OF_QUOTES;
    }

    private static void trim(Gav gav, ModelBase model) {
        model.setModules(null);
        model.setRepositories(null);
        model.setPluginRepositories(null);
        model.setReporting(null);
        DistributionManagement distribution = model.getDistributionManagement();
        if (distribution != null && distribution.getRelocation() == null) {
            model.setDistributionManagement(null);
        }
        for (Dependency dependency : model.getDependencies()) {
            if (dependency.getScope() != null) {
                new Origin(gav, "declared").mark(dependency, "scope");
            }
            if (dependency.getVersion() != null) {
                new Origin(gav, dependency.getVersion().contains("${") ? "property" : "declared")
                        .mark(dependency, "version");
            }
        }
        if (model.getDependencyManagement() != null) {
            Origin managed = new Origin(gav, "managed");
            for (Dependency entry : model.getDependencyManagement().getDependencies()) {
                managed.mark(entry, "version");
                managed.mark(entry, "scope");
            }
        }
    }

    /**
     * Leaves the profiles that Maven can judge with no JDK, system, file or property to look at: those that are active
     * by default, and those that ask for a property to be absent. Returns the others that would add to a class path.
     */
    private static List<String> keepDefaultProfiles(Gav gav, Model model) {
        List<Profile> kept = new ArrayList<>();
        List<String> conditional = new ArrayList<>();
        for (Profile profile : model.getProfiles()) {
            Activation activation = profile.getActivation();
            if (activation == null) {
                continue;
            }
            boolean asksOfMachine = activation.getJdk() != null || activation.getOs() != null;
            if (asksOfMachine || activation.getFile() != null || !isLiteral(activation.getProperty())) {
                if (!activation.isActiveByDefault()) {
                    if (asksOfMachine && profile.getDependencies().stream().anyMatch(RawPom::isPassedOn)) {
                        conditional.add(profile.getId());
                    }
                    continue;
                }
                profile.setActivation(new Activation());
                profile.getActivation().setActiveByDefault(true);
            }
            profile.setBuild(null);
            trim(gav, profile);
            kept.add(profile);
        }
        model.setProfiles(kept);
        return conditional;
    }

    /** The builder expands an activation with no limit, so one with a placeholder must not reach it. */
    private static boolean isLiteral(@Nullable ActivationProperty property) {
        return property == null || !(property.getName() + property.getValue()).contains("${");
    }

    private static boolean isPassedOn(Dependency dependency) {
        return !dependency.isOptional()
                && List.of("compile", "runtime").contains(Objects.requireNonNullElse(dependency.getScope(), "compile"));
    }
}
