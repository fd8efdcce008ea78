package io.jarquet.maven.internal.model;

import java.io.File;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Exclusion;
import org.apache.maven.model.License;
import org.apache.maven.model.Model;
import org.apache.maven.model.Relocation;
import org.apache.maven.model.building.ModelBuildingRequest;
import org.apache.maven.model.building.ModelProblemCollector;
import org.apache.maven.model.interpolation.AbstractStringBasedModelInterpolator;
import org.apache.maven.model.interpolation.DefaultModelVersionProcessor;
import org.codehaus.plexus.interpolation.AbstractValueSource;
import org.codehaus.plexus.interpolation.InterpolationException;
import org.codehaus.plexus.interpolation.MapBasedValueSource;
import org.codehaus.plexus.interpolation.PrefixAwareRecursionInterceptor;
import org.codehaus.plexus.interpolation.StringSearchInterpolator;
import org.codehaus.plexus.interpolation.ValueSource;
import org.jspecify.annotations.Nullable;

/**
 * Expands {@code ${name}} from Maven's sources in Maven's order, but only in the fields that we read, and within limits:
 * twenty properties that each name the next ten times would fill any heap. A text past a limit stays as written.
 */
final class BoundedInterpolator extends AbstractStringBasedModelInterpolator {
    /** No coordinate is longer: it has to fit in a file's path. */
    static final int MAX_LENGTH = 1024;

    private static final int MAX_DEPTH = 64;
    private static final int MAX_CHARACTERS_PER_POM = 16 << 20;

    /** Fields are read by reflection, and {@code ${project.class...}} would lead out of the model into this JVM. */
    private static final Pattern LEAVES_MODEL = Pattern.compile("(?i)(^|\\.)class(\\.|$)");

    BoundedInterpolator() {
        setVersionPropertiesProcessor(new DefaultModelVersionProcessor());
    }

    @Override
    public Model interpolateModel(
            Model model, File folder, ModelBuildingRequest request, ModelProblemCollector problems) {
        Expansion text = new Expansion(createValueSources(model, folder, request, problems));
        model.setGroupId(text.expand(model.getGroupId()));
        model.setArtifactId(text.expand(model.getArtifactId()));
        model.setVersion(text.expand(model.getVersion()));
        model.setPackaging(text.expand(model.getPackaging()));
        model.getDependencies().forEach(text::expandAll);
        if (model.getDependencyManagement() != null) {
            model.getDependencyManagement().getDependencies().forEach(text::expandAll);
        }
        for (License license : model.getLicenses()) {
            license.setName(text.expand(license.getName()));
            license.setUrl(text.expand(license.getUrl()));
        }
        Relocation relocation = EffectiveRows.relocationOf(model);
        if (relocation != null) {
            relocation.setGroupId(text.expand(relocation.getGroupId()));
            relocation.setArtifactId(text.expand(relocation.getArtifactId()));
            relocation.setVersion(text.expand(relocation.getVersion()));
        }
        // The builder goes on to expand the parent's version from these, with no limit.
        model.setProperties(null);
        return model;
    }

    private static final class PastLimit extends RuntimeException {
        private static final long serialVersionUID = 1L;

        PastLimit() {
            super(null, null, false, false);
        }
    }

    /** The expansion of one model. */
    private static final class Expansion {
        private final StringSearchInterpolator interpolator = new StringSearchInterpolator();
        private long characters;

        Expansion(List<ValueSource> sources) {
            interpolator.setCacheAnswers(true);
            sources.forEach(source -> interpolator.addValueSource(new AbstractValueSource(false) {
                @Override
                public @Nullable Object getValue(String name) {
                    boolean allowed = source instanceof MapBasedValueSource
                            || !LEAVES_MODEL.matcher(name).find();
                    return allowed && source.getValue(name) instanceof String value ? counted(value) : null;
                }
            }));
            interpolator.addPostProcessor((name, value) -> counted(value.toString()));
        }

        void expandAll(Dependency dependency) {
            dependency.setGroupId(expand(dependency.getGroupId()));
            dependency.setArtifactId(expand(dependency.getArtifactId()));
            dependency.setVersion(expand(dependency.getVersion()));
            dependency.setType(expand(dependency.getType()));
            dependency.setClassifier(expand(dependency.getClassifier()));
            dependency.setScope(expand(dependency.getScope()));
            dependency.setOptional(expand(dependency.getOptional()));
            for (Exclusion exclusion : dependency.getExclusions()) {
                exclusion.setGroupId(expand(exclusion.getGroupId()));
                exclusion.setArtifactId(expand(exclusion.getArtifactId()));
            }
        }

        @Nullable
        String expand(@Nullable String text) {
            if (text == null || !text.contains("${")) {
                return text;
            }
            try {
                return counted(interpolator.interpolate(counted(text), new Nesting()));
            } catch (InterpolationException | PastLimit e) {
                return text;
            }
        }

        private String counted(String text) {
            characters += Math.min(text.length(), MAX_LENGTH) + 1;
            if (text.length() > MAX_LENGTH || characters > MAX_CHARACTERS_PER_POM) {
                throw new PastLimit();
            }
            return text;
        }
    }

    /** Maven's test for a cycle, and a bound on the recursion. */
    private static final class Nesting extends PrefixAwareRecursionInterceptor {
        private int depth;

        Nesting() {
            super(List.of("pom.", "project."));
        }

        @Override
        public void expressionResolutionStarted(String name) {
            if (++depth > MAX_DEPTH) {
                throw new PastLimit();
            }
            super.expressionResolutionStarted(name);
        }

        @Override
        public void expressionResolutionFinished(String name) {
            depth--;
            super.expressionResolutionFinished(name);
        }
    }
}
