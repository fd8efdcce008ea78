-- What fails when a class is loaded (JVMS 5.3.5), and the types of handlers, which its verification loads.
CREATE OR REPLACE TEMP TABLE permits AS
SELECT DISTINCT class_id AS parent_id, name
FROM permitted_subclasses_of('loaded')
SEMI JOIN (FROM loaded WHERE major_version >= 61) USING (class_id);

INSERT INTO faults BY NAME
WITH
heirs AS (
    SELECT class_id, o.name AS target, o.class_flags, o.home, why_hidden(o, c) AS hidden, CASE
        WHEN o.class_flags IS NULL THEN 'missing_class'
        WHEN has_flag(o.class_flags, 'interface') <> (ordinal > 0) THEN 'kind_mismatch'
        WHEN has_flag(o.class_flags, 'final') THEN 'final_supertype'
        WHEN o.is_sealed_jdk OR (o.place_id IN (SELECT parent_id FROM permits)
            AND (p.name IS NULL OR (NOT has_flag(c.class_flags, 'public') AND c.package <> o.package))) THEN 'sealed_supertype'
        WHEN why_hidden(o, c) IS NOT NULL THEN 'inaccessible_class'
    END AS problem
    FROM (FROM graph WHERE class_id IS NOT NULL) g
    JOIN places c USING (place_id)
    JOIN places o ON o.place_id = g.parent_id
    LEFT JOIN permits p ON p.parent_id = o.place_id AND p.name = c.name
),
catches AS (SELECT DISTINCT class_id, catch_type FROM exception_handlers_of('loaded') WHERE catch_type IS NOT NULL),
throwables AS (SELECT place_id FROM ancestry WHERE root_id IN (SELECT place_id FROM places WHERE name = 'java/lang/Throwable'))
SELECT problem, class_id, target, target AS cause, CASE problem
    WHEN 'kind_mismatch' THEN 'is ' || kind_name(class_flags) || ' in ' || home
    WHEN 'final_supertype' THEN 'is final in ' || home
    WHEN 'sealed_supertype' THEN 'is sealed in ' || home
    WHEN 'inaccessible_class' THEN hidden
END AS detail
FROM heirs
WHERE problem IS NOT NULL
UNION ALL
SELECT CASE WHEN o.class_flags IS NULL THEN 'missing_class' WHEN why_hidden(o, c) IS NULL THEN 'lost_supertype'
    ELSE 'inaccessible_class' END,
    class_id, o.name, o.name,
    CASE WHEN o.class_flags IS NOT NULL
        THEN coalesce(why_hidden(o, c), 'is caught, and is no java/lang/Throwable in ' || o.home) END
FROM catches
JOIN places o ON o.name = catch_type
JOIN places c ON c.place_id = class_id
WHERE o.class_flags IS NULL OR why_hidden(o, c) IS NOT NULL OR (o.is_complete AND o.place_id NOT IN (FROM throwables))
UNION ALL
SELECT 'cyclic_supertype', place_id, name, '', 'is its own supertype' FROM ancestry JOIN places USING (place_id) WHERE is_cycle
UNION ALL
SELECT 'class_too_new', class_id, 'Java ' || java_release(major_version, minor_version), '',
    if(major_version - 44 = release, 'needs --enable-preview', 'the JDK is ' || release)
FROM loaded, jdk_release
WHERE major_version - 44 > release OR (major_version >= 56 AND minor_version = 65535);
