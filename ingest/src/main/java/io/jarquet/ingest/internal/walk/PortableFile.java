package io.jarquet.ingest.internal.walk;

import io.jarquet.ingest.internal.source.Source;
import io.jarquet.ingest.internal.walk.InputFile.Content;
import io.jarquet.ingest.internal.walk.InputFile.Pom;
import io.jarquet.ingest.internal.walk.InputFile.Unreadable;
import io.jarquet.ingest.internal.walk.InputFile.Zip;
import java.io.Serializable;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An {@link InputFile} as plain data, for a process that reaches the same files by the same addresses. */
public record PortableFile(
        String root,
        String path,
        String kind,
        long size,
        @Nullable Instant modifiedAt,
        long changeStamp,
        Recipe recipe) implements Serializable {
    /** Describes a file that a {@link Walker} handed over. */
    public static PortableFile of(InputFile file) {
        return new PortableFile(
                file.root(),
                file.path(),
                file.kind(),
                file.size(),
                file.modifiedAt(),
                file.changeStamp(),
                recipeOf(file.content()));
    }

    /**
     * Returns the file again. Whatever has become of it shows only when it is read, as on the machine that found it.
     *
     * @param places gives the place for a {@link Place#address}
     */
    public InputFile reopen(Function<String, Place> places) {
        return new InputFile(root, path, kind, size, modifiedAt, changeStamp, recipe.content(places));
    }

    private static Recipe recipeOf(Content content) {
        if (content instanceof Zip zip) {
            Pom pom = zip.pom();
            return new ZipRecipe(Link.to(zip.source()), pom == null ? null : Link.to(pom.source()));
        }
        if (content instanceof InputFile.PomFile pom) {
            return new PomRecipe(Link.to(pom.source()));
        }
        if (content instanceof ClassSearch search) {
            return new ClassesRecipe(
                    search.place().address(),
                    search.isFolder(),
                    search.isFolder()
                            ? search.roots().folders.values().stream()
                                    .map(Place::address)
                                    .toList()
                            : List.of(),
                    search.globs().includeTexts,
                    search.globs().excludeTexts,
                    search.stamp());
        }
        return new UnreadableRecipe(((Unreadable) content).reason());
    }

    /** How to make the content again. */
    public sealed interface Recipe extends Serializable {
        Content content(Function<String, Place> places);
    }

    private record Link(
            String address, String path, @Nullable String problem) implements Serializable {
        static Link to(Source source) {
            Found found = (Found) source;
            return new Link(found.file().address(), found.path(), found.problem());
        }

        Found follow(Function<String, Place> places) {
            return new Found(places.apply(address), path, null, problem);
        }
    }

    private record ZipRecipe(Link zip, @Nullable Link pom) implements Recipe {
        @Override
        public Content content(Function<String, Place> places) {
            return new Zip(zip.follow(places), pom == null ? null : new Pom(pom.path, pom.follow(places)));
        }
    }

    private record PomRecipe(Link pom) implements Recipe {
        @Override
        public Content content(Function<String, Place> places) {
            return new InputFile.PomFile(pom.follow(places));
        }
    }

    private record ClassesRecipe(
            String address,
            boolean isFolder,
            List<String> roots,
            List<String> include,
            List<String> exclude,
            long stamp)
            implements Recipe {
        @Override
        public Content content(Function<String, Place> places) {
            try {
                var resolved = new Roots(roots.stream().map(places).toList());
                return new ClassSearch(places.apply(address), isFolder, resolved, new Globs(include, exclude), stamp);
            } catch (BadPathException e) {
                return new Unreadable(String.valueOf(e.getMessage()));
            }
        }
    }

    private record UnreadableRecipe(String reason) implements Recipe {
        @Override
        public Content content(Function<String, Place> places) {
            return new Unreadable(reason);
        }
    }
}
