-- Derives the cached facts from the dataset of one JDK. A set of releases is a BIGINT in which bit N is Java N.
SET VARIABLE this_release = 1::BIGINT << getvariable('jdk_release');

-- Each form that a class has had. The image stands for the JDK's own release, whether or not ct.sym has that too.
CREATE TEMP TABLE forms AS
SELECT * FROM (
    SELECT
        class_id, c.name, c.package, c.super_name, c.access_flags,
        split_part(e.name, '/', 2) AS module,
        e.name LIKE 'image/%' AS is_present,
        CASE WHEN is_present THEN getvariable('this_release') ELSE ~getvariable('this_release') & list_bit_or([
            1::BIGINT << (strpos('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ', digit) - 1)
            FOR digit IN string_split(split_part(e.name, '/', 1), '') IF NOT is_present]) END AS releases
    FROM entries e
    JOIN classes c USING (class_id))
WHERE releases <> 0;

CREATE TEMP TABLE marks AS
SELECT
    class_id, location, member_index,
    bool_or(a.name = 'java/lang/Deprecated') AS is_deprecated,
    bool_or(a.name = 'java/lang/Deprecated' AND v.long_value = 1) AS is_for_removal,
    bool_or(a.name = 'jdk/internal/javac/Restricted') AS is_restricted,
    bool_or(a.name = 'jdk/internal/ValueBased') AS is_value_based
FROM annotations a
LEFT JOIN (FROM annotation_values WHERE name = 'forRemoval') v USING (class_id, annotation_index)
WHERE a.kind = 'declaration' AND a.name IN ('java/lang/Deprecated', 'jdk/internal/javac/Restricted', 'jdk/internal/ValueBased')
GROUP BY ALL;

CREATE TEMP TABLE known_packages AS
WITH
exports AS (
    SELECT d.name, bool_or(f.is_present) AS is_current
    FROM module_directives d
    JOIN forms f USING (class_id)
    ANTI JOIN module_targets USING (class_id, directive_index)
    WHERE d.kind = 'exports'
    GROUP BY ALL
),
old_internals AS (
    SELECT DISTINCT replace(line, '.', '/') AS name, true AS is_listed
    FROM unnest(regexp_extract_all(getvariable('old_internals'), '(?m)^[\w.]+')) t(line)
),
known AS (
    SELECT package AS name, max_by(module, (releases, module)) AS module, bool_or(is_present) AS is_present
    FROM forms
    WHERE package <> ''
    GROUP BY package
)
SELECT
    name, module,
    coalesce(is_present, false) AS is_present,
    coalesce(is_current, false) AS is_exported,
    -- jdk.unsupported exports its packages, but they are no API.
    module IS NOT DISTINCT FROM 'jdk.unsupported'
        OR CASE WHEN is_present THEN NOT is_exported ELSE is_current IS NULL END AS is_internal,
    coalesce(is_listed, false) AS was_internal_in_8
FROM known
FULL JOIN old_internals USING (name)
LEFT JOIN exports USING (name)
ORDER BY name;

-- `described` is the releases for which ct.sym would list the class if it had been there: it leaves out much of Java 8.
CREATE TEMP TABLE known_classes AS
WITH
merged AS (
    SELECT name, package, bit_or(releases) AS releases, bool_or(is_present) AS is_present,
        max_by(struct_pack(class_id, module, super_name, access_flags), (releases, module)) AS latest
    FROM forms
    WHERE package <> ''
    GROUP BY name, package
),
module_releases AS (
    SELECT module, bit_or(releases) AS described FROM forms WHERE package <> '' GROUP BY module
)
SELECT
    c.name, c.package, latest.module AS module, latest.super_name AS super_name,
    coalesce(i.names, []) AS interface_names, latest.access_flags AS access_flags,
    c.is_present, c.is_present AND p.is_exported AS is_exported, p.is_internal,
    coalesce(k.is_deprecated, false) AS is_deprecated, coalesce(k.is_for_removal, false) AS is_for_removal,
    coalesce(k.is_value_based, false) AS is_value_based,
    latest.class_id IN (SELECT class_id FROM permitted_subclasses) AS is_sealed, c.releases,
    CASE WHEN p.is_internal OR NOT has_flag(latest.access_flags, 'public') THEN 0
        WHEN c.name LIKE 'java/%' THEN (SELECT bit_or(releases) FROM forms)
        ELSE m.described END AS described,
    -row_number() OVER (ORDER BY c.name) AS place_id
FROM merged c
JOIN known_packages p ON p.name = c.package
JOIN module_releases m ON m.module = latest.module
LEFT JOIN (SELECT class_id, list(name ORDER BY ordinal) AS names FROM interfaces GROUP BY ALL) i
    ON i.class_id = latest.class_id
LEFT JOIN (FROM marks WHERE location = 'class') k ON k.class_id = latest.class_id
ORDER BY c.name;

-- The superclass has the ordinal 0, even if there is none, and the interfaces follow.
CREATE TEMP TABLE known_parents AS
SELECT place_id, name, access_flags, (ordinal - 1)::INTEGER AS ordinal, parent_name
FROM known_classes, unnest([super_name] || interface_names) WITH ORDINALITY AS parents(parent_name, ordinal)
WHERE is_present
ORDER BY name, ordinal;

-- A short method that has no way out but an exception.
CREATE TEMP TABLE throwers AS
SELECT class_id, 'method' AS location, method_index AS member_index, true AS always_throws
FROM instructions
SEMI JOIN (FROM methods WHERE instruction_count <= 20) USING (class_id, method_index)
WHERE opcode IN ('athrow', 'goto', 'return', 'areturn', 'ireturn', 'lreturn', 'freturn', 'dreturn')
GROUP BY ALL
HAVING bool_and(opcode = 'athrow');

CREATE TEMP TABLE known_members AS
SELECT owner, name, descriptor, releases, api_releases, is_present, unnest(latest)
FROM (
    SELECT f.name AS owner, m.name, m.descriptor, bit_or(releases) AS releases, bool_or(is_present) AS is_present,
        -- Public (1) or protected (4), which is all that ct.sym lists.
        bit_or(releases) FILTER (m.access_flags & 5 <> 0) AS api_releases,
        max_by(struct_pack(
            m.access_flags,
            is_deprecated := coalesce(k.is_deprecated, false),
            is_for_removal := coalesce(k.is_for_removal, false),
            is_restricted := coalesce(k.is_restricted, false),
            always_throws := coalesce(t.always_throws, false)), releases) AS latest
    FROM (
        SELECT class_id, 'method' AS location, method_index AS member_index, name, descriptor, access_flags FROM methods
        UNION ALL
        SELECT class_id, 'field', field_index, name, descriptor, access_flags FROM fields) m
    JOIN forms f USING (class_id)
    LEFT JOIN marks k USING (class_id, location, member_index)
    LEFT JOIN throwers t USING (class_id, location, member_index)
    WHERE m.name <> '<clinit>'
    GROUP BY ALL)
ORDER BY owner, name, descriptor;

-- The releases in which each API class had a member, declared or inherited. Only the names and descriptors are kept
-- that some class gained or lost: any other is there whenever its class is.
CREATE TEMP TABLE known_histories AS
WITH RECURSIVE
parents AS MATERIALIZED (
    SELECT name, parent, bit_or(releases) AS releases
    FROM (
        SELECT name, super_name AS parent, releases FROM forms WHERE super_name IS NOT NULL
        UNION ALL
        SELECT f.name, i.name, releases FROM forms f JOIN interfaces i USING (class_id))
    GROUP BY ALL
),
ancestry AS (
    SELECT name AS owner, name AS ancestor, releases FROM known_classes WHERE described <> 0
    UNION
    SELECT a.owner, p.parent, a.releases & p.releases FROM ancestry a JOIN parents p ON p.name = a.ancestor
),
api AS MATERIALIZED (
    SELECT m.owner AS ancestor, m.name, m.descriptor, m.api_releases AS releases
    FROM known_members m
    SEMI JOIN ancestry a ON a.ancestor = m.owner
    WHERE m.api_releases IS NOT NULL
),
changed AS (
    SELECT m.name, m.descriptor FROM api m JOIN known_classes c ON c.name = m.ancestor WHERE m.releases <> c.releases
    UNION
    SELECT m.name, m.descriptor
    FROM api m
    SEMI JOIN (SELECT ancestor FROM ancestry a JOIN known_classes c ON c.name = a.owner WHERE a.releases <> c.releases)
        USING (ancestor)
),
resolved AS MATERIALIZED (
    SELECT a.owner, m.name, m.descriptor, bit_or(a.releases & m.releases) AS releases
    FROM ancestry a
    JOIN (FROM api SEMI JOIN changed USING (name, descriptor)) m USING (ancestor)
    WHERE m.name <> '<init>' OR a.owner = a.ancestor
    GROUP BY ALL
    HAVING bit_or(a.releases & m.releases) <> 0
)
FROM resolved
SEMI JOIN (SELECT r.name, r.descriptor FROM resolved r JOIN known_classes c ON c.name = r.owner WHERE r.releases <> c.releases)
    USING (name, descriptor)
ORDER BY owner, name, descriptor;

CREATE TEMP TABLE known_release AS
SELECT
    getvariable('jdk_release') AS release,
    (SELECT bit_count((releases & -releases) - 1)::INTEGER FROM known_classes WHERE name = 'java/lang/Object') AS oldest_release,
    EXISTS (FROM known_members WHERE is_restricted) AS knows_restricted,
    EXISTS (FROM known_packages WHERE was_internal_in_8) AS knows_old_internals;
