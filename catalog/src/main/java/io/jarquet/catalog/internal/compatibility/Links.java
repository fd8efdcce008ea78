package io.jarquet.catalog.internal.compatibility;

import static io.jarquet.models.internal.sql.SqlText.literal;

import com.google.gson.JsonArray;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers references, has the catalog's resolver link them all at once, and keeps its answers. */
final class Links {
    /**
     * A member that no archive on the way declares is not sought, since each such search would climb the whole chain.
     * Where the JVM may pick any of several, an implementation is picked, and always the same.
     */
    private static final String SEARCH = """
            WITH
            questions AS (
                SELECT question[1]::BIGINT AS start_id, question[2] AS name, question[3] AS descriptor
                FROM unnest(from_json(%s, '[["VARCHAR"]]')) listed(question)
            ),
            places AS MATERIALIZED (SELECT place_id, archive_id, class_id, name FROM compared_graph WHERE ordinal = 0),
            declared AS MATERIALIZED (FROM place_members('places') SEMI JOIN questions USING (name, descriptor)),
            offered AS MATERIALIZED (
                SELECT archive_id, d.name, descriptor FROM declared d JOIN places USING (place_id)
            ),
            extended AS (
                SELECT p.archive_id FROM compared_graph g JOIN places p ON p.place_id = g.parent_id
                WHERE p.archive_id IS DISTINCT FROM g.archive_id
            ),
            asked AS MATERIALIZED (
                SELECT q.* FROM questions q JOIN places p ON p.place_id = start_id
                SEMI JOIN offered o ON o.archive_id = p.archive_id AND o.name = q.name AND o.descriptor = q.descriptor
                UNION
                FROM questions
                SEMI JOIN (FROM offered WHERE archive_id IS NULL OR archive_id IN (FROM extended)) USING (name, descriptor)
            )
            SELECT start_id, name, descriptor, access_flags, place_id
            FROM search_members('asked', 'compared_graph', 'declared')
            WHERE is_resolution
            ORDER BY access_flags & 1024, class_name
            """;

    private final Set<String> asked = new HashSet<>();
    private final JsonArray questions = new JsonArray();
    private final Map<String, Link> answers = new HashMap<>();

    /** The declaration that a reference reaches. */
    record Link(Place holder, Member member) {
        boolean needsImplementation() {
            return Type.needsImplementation(holder.isInterface(), member);
        }
    }

    /** Takes one of the release's own places. What that declares itself needs no search. */
    void ask(Release release, Place start, Member member) {
        if (release.ownType(start).member(member.key()) == null && asked.add(key(start.id, member))) {
            JsonArray question = new JsonArray(3);
            question.add(Long.toString(start.id));
            question.add(member.name());
            question.add(member.descriptor());
            questions.add(question);
        }
    }

    void resolve(Source source, Hierarchy hierarchy) {
        if (questions.isEmpty()) {
            return;
        }
        Values.forEach(source, SEARCH.formatted(literal(questions.toString())), row -> {
            long start = row.id();
            Member member = Member.bare(row);
            answers.putIfAbsent(key(start, member), new Link(Objects.requireNonNull(hierarchy.at(row.id())), member));
        });
    }

    /** Returns null if nothing is reached. Of a member outside the release, only the flags are known. */
    @Nullable
    Link find(Release release, Place start, Member member) {
        Member own = release.ownType(start).member(member.key());
        if (own != null) {
            return new Link(start, own);
        }
        Link link = answers.get(key(start.id, member));
        Type holder = link == null ? null : release.typeAt(link.holder);
        Member whole = holder == null ? null : holder.member(member.key());
        return link == null || whole == null ? link : new Link(link.holder, whole);
    }

    private static String key(long start, Member member) {
        return start + "." + member.key();
    }
}
