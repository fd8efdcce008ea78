package io.jarquet.web.internal.explorer;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.queries.internal.mirror.Coordinates;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.Spelling;
import io.jarquet.web.internal.work.Commit;
import java.util.List;

/** One archive, found by its coordinates ({@code id}) or by its path in the dataset ({@code at}). */
final class ArtifactPage {
    private ArtifactPage() {}

    static View of(Commit commit, Address address) {
        String sought = address.has("id") ? address.get("id").strip() : address.get("at");
        List<Row> found = commit.query("""
                FROM explorer.shelf WHERE %s IN (%s)
                ORDER BY NOT starts_with(sha256, %s), classes = 0, classifier IS NOT NULL, is_nested, preference
                """.formatted(
                        literal(sought),
                        address.has("id") ? "release, release || ':' || classifier" : "path, holder",
                        literal(address.get("sha"))));
        if (found.isEmpty()) {
            return withoutArchive(commit, sought);
        }
        Row archive = found.get(0);
        View view = new View("Artifact", archive.has("release") ? archive.text("release") : archive.text("path"));
        facts(view, archive);
        view.fact(
                "Other files",
                found.stream()
                        .filter(other -> !other.text("sha256").equals(archive.text("sha256")))
                        .map(other -> new View.Link(
                                Spelling.text(other.text("path")),
                                Links.archive(other.text("path"))
                                        .with("sha", ClassPage.shortened(other.text("sha256")))
                                        .toString()))
                        .toList());
        contents(view, archive);
        String release = archive.text("release");
        boolean isRelease = Coordinates.isWellFormed(release);
        if (isRelease) {
            ReleasePages.addPanels(view, commit, release);
        }
        if (archive.number("classes") + archive.number("nested") > 0) {
            // Coordinates mean the plain jar. Any other archive is linked by itself; in a glob, ? stands for what is
            // special.
            view.add(
                    isRelease && !archive.has("classifier")
                            ? ReleasePages.linkage(commit, "id", release)
                            : ReleasePages.linkage(
                                    commit, "paths", archive.text("path").replaceAll("[*\\[\\]{}\\\\]", "?")));
        }
        return view;
    }

    /** A parent or a bill of materials is only a POM. */
    private static View withoutArchive(Commit commit, String sought) {
        if (!Coordinates.isWellFormed(sought)
                || commit.query("FROM known_releases WHERE concat_ws(':', group_id, artifact_id, version) = "
                                + literal(sought))
                        .isEmpty()) {
            throw new NotFound("artifact", sought);
        }
        View view = new View("Artifact", sought);
        view.notes.add(new Prose("The dataset has its POM, and no archive of it."));
        ReleasePages.addPanels(view, commit, sought);
        return view;
    }

    private static void facts(View view, Row archive) {
        String path = archive.text("path");
        if (archive.has("library")) {
            view.fact("Library", archive.text("library"), Links.library(archive.text("library")));
        }
        view.fact("Path", path);
        if (path.contains("!/")) {
            String outer = path.substring(0, path.lastIndexOf("!/"));
            view.fact("Inside", outer, Links.archive(outer));
        }
        view.fact("Size", Spelling.count(archive.number("size_bytes"), "byte", "bytes"));
        view.fact("Built", archive.text("built"));
        view.fact("Needs", archive.has("java_release") ? "Java " + archive.text("java_release") : "");
        view.fact("SHA-1", archive.text("sha1"));
        view.fact("SHA-256", archive.text("sha256"));
    }

    private static void contents(View view, Row archive) {
        long id = archive.number("archive_id");
        if (archive.number("errors") > 0) {
            view.warnings.add(new Prose("Not all of this archive could be read."));
            view.add(Panel.quick(
                    "errors",
                    "Faults",
                    "SELECT entry_name, kind, message FROM errors WHERE archive_id = " + id
                            + " ORDER BY entry_index NULLS FIRST, kind, message"));
        }
        view.add(Panel.quick("classes", "Classes", """
                        WITH own AS MATERIALIZED (FROM entries WHERE archive_id = %d AND class_id IS NOT NULL)
                        SELECT c.name AS class_name, c.size_bytes, java_release(major_version, minor_version) AS java_release,
                            own.release AS versioned_for_release, sha256
                        FROM classes_of('own') c JOIN own USING (class_id) ORDER BY class_name, entry_index
                        """.formatted(id)))
                .hiding("sha256", archive.text("is_multi_release").equals("true") ? "" : "versioned_for_release")
                .links((row, column) -> column.equals("class_name")
                        ? ClassPage.exactly(row, archive.text("path")).toString()
                        : "")
                .rowsOfAPage(10)
                .ifEmpty("It has no classes of its own.");
        if (archive.number("nested") > 0) {
            view.add(Panel.quick(
                    "nested",
                    "Archives inside",
                    "SELECT path, release, classes FROM explorer.shelf WHERE parent_archive_id = " + id
                            + " ORDER BY path"));
        }
    }
}
