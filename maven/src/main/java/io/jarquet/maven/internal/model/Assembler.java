package io.jarquet.maven.internal.model;

import io.jarquet.maven.internal.coordinates.Gav;
import java.io.File;
import java.io.InputStream;
import java.io.Reader;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.Parent;
import org.apache.maven.model.Repository;
import org.apache.maven.model.building.DefaultModelBuilderFactory;
import org.apache.maven.model.building.DefaultModelBuildingRequest;
import org.apache.maven.model.building.ModelBuilder;
import org.apache.maven.model.building.ModelBuildingException;
import org.apache.maven.model.building.ModelBuildingRequest;
import org.apache.maven.model.building.ModelProblem;
import org.apache.maven.model.building.ModelProblemCollector;
import org.apache.maven.model.building.ModelProcessor;
import org.apache.maven.model.building.ModelSource;
import org.apache.maven.model.io.ModelReader;
import org.apache.maven.model.resolution.ModelResolver;
import org.apache.maven.model.resolution.WorkspaceModelResolver;
import org.apache.maven.model.superpom.SuperPomProvider;
import org.apache.maven.model.validation.ModelValidator;
import org.jspecify.annotations.Nullable;

/** Maven's model builder, wired to models in memory, with no properties of this machine and no validation. */
@SuppressWarnings("deprecation") // The builder's own interfaces still use ModelSource.
final class Assembler {
    private final ModelBuilder builder = new Parts().newInstance().setModelInterpolator(new BoundedInterpolator());

    /**
     * Returns the effective model, or the model as written if the builder gives up.
     *
     * @param parents gives a parent as written, and settles its version if that is a range
     * @param imports gives the effective model of an imported POM
     */
    Model assemble(
            Model raw, Function<Parent, Model> parents, Function<Gav, Model> imports, Consumer<String> problems) {
        Relatives relatives = new Relatives(parents, imports);
        ModelBuildingRequest request = new DefaultModelBuildingRequest()
                .setValidationLevel(ModelBuildingRequest.VALIDATION_LEVEL_MINIMAL)
                .setModelSource(new Parsed(raw))
                .setModelResolver(relatives)
                .setWorkspaceModelResolver(relatives);
        try {
            return builder.build(request).getEffectiveModel();
        } catch (ModelBuildingException e) {
            e.getProblems().stream()
                    .filter(problem -> problem.getSeverity() != ModelProblem.Severity.WARNING)
                    .forEach(problem -> problems.accept(problem.getMessage()));
            return e.getModel() == null ? raw : e.getModel();
        }
    }

    private record Parsed(Model model) implements ModelSource {
        @Override
        public InputStream getInputStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public String getLocation() {
            return model.getId();
        }
    }

    /** Imports come as from a workspace, since the builder's own way drops a whole BOM for one fault in it. */
    private record Relatives(Function<Parent, Model> parents, Function<Gav, Model> imports)
            implements ModelResolver, WorkspaceModelResolver {
        @Override
        public ModelSource resolveModel(Parent parent) {
            return new Parsed(parents.apply(parent));
        }

        @Override
        public ModelSource resolveModel(String groupId, String artifactId, String version) {
            throw new IllegalStateException("imports come from resolveEffectiveModel");
        }

        @Override
        public ModelSource resolveModel(Dependency imported) {
            return resolveModel(imported.getGroupId(), imported.getArtifactId(), imported.getVersion());
        }

        @Override
        public Model resolveEffectiveModel(String groupId, String artifactId, String version) {
            return imports.apply(new Gav(groupId, artifactId, version));
        }

        @Override
        public @Nullable Model resolveRawModel(String groupId, String artifactId, String version) {
            return null;
        }

        @Override
        public void addRepository(Repository repository) {}

        @Override
        public void addRepository(Repository repository, boolean replace) {}

        @Override
        public ModelResolver newCopy() {
            return this;
        }
    }

    private static final class Parts extends DefaultModelBuilderFactory {
        /** A parent is parsed once for all its children. The builder changes only its own copy. */
        @Override
        protected ModelReader newModelReader() {
            return new ModelReader() {
                @Override
                public Model read(InputStream empty, Map<String, ?> options) {
                    return ((Parsed) Objects.requireNonNull(options.get(ModelProcessor.SOURCE))).model();
                }

                @Override
                public Model read(File file, Map<String, ?> options) {
                    throw new IllegalStateException("no POM is a file");
                }

                @Override
                public Model read(Reader reader, Map<String, ?> options) {
                    throw new IllegalStateException("no POM is a reader");
                }
            };
        }

        /** Maven's super POM has only repositories and a build. */
        @Override
        protected SuperPomProvider newSuperPomProvider() {
            return version -> new Model();
        }

        /** Maven's validator looks at this machine's files, and refuses a whole POM for one dependency. */
        @Override
        protected ModelValidator newModelValidator() {
            return new ModelValidator() {
                @Override
                public void validateRawModel(
                        Model model, ModelBuildingRequest request, ModelProblemCollector problems) {}

                @Override
                public void validateEffectiveModel(
                        Model model, ModelBuildingRequest request, ModelProblemCollector problems) {}
            };
        }
    }
}
