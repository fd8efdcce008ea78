package io.jarquet.ingest.internal.walk;

import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.ingest.internal.walk.InputFile.LooseClass;
import io.jarquet.ingest.internal.walk.InputFile.LooseClasses;
import java.util.function.Consumer;

/**
 * The loose classes of a folder, or a class file that was named, found again when they are read.
 *
 * @param stamp that of the {@link ClassTally} which the walk made
 */
record ClassSearch(Place place, boolean isFolder, Roots roots, Globs globs, long stamp) implements LooseClasses {
    @Override
    public boolean forEach(Consumer<LooseClass> consumer) {
        var classes = new ClassTally();
        Consumer<Found> take = file -> {
            classes.add(file);
            consumer.accept(file.asLooseClass());
        };
        if (isFolder) {
            var secondNames = new SecondNames(roots, globs);
            String root = InputFile.key(place.text(), "");
            Tree.Visitor visitor = (file, siblings) -> {
                if (ArchiveNames.mayBeClass(file.path())
                        && globs.accepts(file.path())
                        && !secondNames.isHeldElsewhere(root, file.file())) {
                    take.accept(file);
                }
            };
            new Tree(globs, roots.identities, visitor).walk(place);
        } else {
            take.accept(Found.at(place, place.name()));
        }
        return classes.stamp() == stamp;
    }
}
