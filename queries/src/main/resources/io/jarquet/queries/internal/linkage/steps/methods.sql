-- Overrides of final methods, and methods that a class or a lambda is left without (JVMS 5.4.5 and 5.4.6).
CREATE OR REPLACE TEMP TABLE virtuals AS FROM members WHERE starts_with(descriptor, '(') AND can_override(name, access_flags);

-- Final (16) methods, and abstract (1024) ones that are neither public nor protected (5).
CREATE OR REPLACE TEMP TABLE overridden AS
WITH
upper_methods AS MATERIALIZED (FROM virtuals WHERE access_flags & 16 <> 0 OR access_flags & 1029 = 1024),
descent AS MATERIALIZED (
    FROM ancestry a SEMI JOIN upper_methods u ON u.place_id = a.root_id WHERE a.place_id >= 0 AND a.root_id <> a.place_id
),
lower_methods AS (FROM virtuals SEMI JOIN few('upper_methods') USING (name, descriptor))
SELECT o.*, has_flag(u.access_flags, 'final') AS is_final
FROM overriding('lower_methods', 'upper_methods', 'descent', 'graph') o
JOIN upper_methods u ON u.place_id = o.root_id AND u.name = o.name AND u.descriptor = o.descriptor;

INSERT INTO faults BY NAME
SELECT 'final_method' AS problem, o.place_id AS class_id, api_name(p.name, o.name, descriptor) AS target, p.name AS cause,
    'is overridden, and is final in ' || home AS detail
FROM overridden o
JOIN places p ON p.place_id = o.root_id
WHERE is_final;

INSERT INTO faults BY NAME
WITH
-- A lambda's class has what its interface has, and one method more.
receivers AS (SELECT class_id AS place_id FROM loaded WHERE access_flags & 1536 = 0 UNION SELECT interface_id FROM lambdas),
promises AS MATERIALIZED (
    SELECT place_id AS root_id, v.name, descriptor, access_flags, p.name AS owner, home,
        has_flag(class_flags, 'interface') AS is_of_interface
    FROM virtuals v
    JOIN places p USING (place_id)
    WHERE has_flag(access_flags, 'abstract') OR has_flag(class_flags, 'interface')
),
inherited AS (
    SELECT place_id AS start_id, p.*
    FROM (FROM ancestry SEMI JOIN receivers USING (place_id))
    JOIN promises p USING (root_id)
    ANTI JOIN (FROM virtuals WHERE access_flags & 1025 = 1) USING (place_id, name, descriptor)
),
-- One default method alone is always enough.
owed AS MATERIALIZED (
    SELECT start_id, name, descriptor, bool_or(is_of_interface) AS is_of_interface,
        min(owner) AS promised_by
    FROM inherited
    GROUP BY ALL
    HAVING count(*) > 1 OR bool_or(has_flag(access_flags, 'abstract'))
),
-- Nor is there anything to search for where the nearest superclass that has the method has a public one with a body.
depths AS (SELECT place_id AS root_id, count(*) AS depth FROM ancestry WHERE is_superclass GROUP BY place_id),
duties AS MATERIALIZED (
    SELECT o.start_id, o.name, o.descriptor, is_of_interface, promised_by
    FROM owed o
    JOIN (FROM ancestry JOIN depths USING (root_id) WHERE is_superclass) a ON a.place_id = o.start_id
    LEFT JOIN virtuals v ON v.place_id = a.root_id AND v.name = o.name AND v.descriptor = o.descriptor
    GROUP BY ALL
    HAVING coalesce(max_by(v.access_flags, depth) & 1025 <> 1, true)
),
unmet AS MATERIALIZED (
    SELECT start_id, s.name, descriptor, if(outcome = 'selected', promised_by, p.name) AS owner,
        CASE outcome WHEN 'abstract' THEN 'unimplemented_method' WHEN 'conflict' THEN 'conflicting_defaults'
            WHEN 'selected' THEN 'inaccessible_member' ELSE 'unknown' END AS problem,
        CASE outcome WHEN 'abstract' THEN 'is abstract in ' || p.home
            WHEN 'conflict' THEN 'is a default method of another of its interfaces too'
            WHEN 'selected' THEN 'is implemented by a ' || access_name(access_flags) || ' method of ' || p.name END AS detail
    FROM select_methods('duties', 'graph', 'virtuals') s
    JOIN duties USING (start_id, name, descriptor)
    LEFT JOIN places p USING (place_id)
    WHERE outcome <> 'selected' OR (is_of_interface AND NOT has_flag(access_flags, 'public'))
    UNION
    -- A method of the same name in another package does not implement a package-private one.
    SELECT start_id, name, descriptor, owner, 'unimplemented_method', 'is abstract in ' || home
    FROM (SELECT place_id AS start_id, p.* FROM promises p JOIN ancestry USING (root_id) WHERE access_flags & 5 = 0)
    ANTI JOIN (SELECT a.place_id AS start_id, o.root_id, name, descriptor FROM overridden o
        JOIN ancestry a ON a.root_id = o.place_id)
        USING (start_id, root_id, name, descriptor)
    WHERE start_id IN (SELECT place_id FROM places WHERE is_complete)
),
lambda_faults AS (
    SELECT class_id, constant_index, problem, api_name(owner, u.name, descriptor) AS target, owner AS cause,
        detail || ', and a lambda lacks it' AS detail, u.name, descriptor
    FROM lambdas l
    JOIN unmet u ON u.start_id = l.interface_id
    JOIN places p ON p.place_id = l.interface_id
    WHERE has_flag(class_flags, 'interface') AND NOT (u.name = l.name AND list_contains(descriptors, descriptor))
        AND u.name || descriptor NOT IN ('equals(Ljava/lang/Object;)Z', 'hashCode()I', 'toString()Ljava/lang/String;')
    UNION ALL
    SELECT class_id, constant_index, if(has_flag(class_flags, 'interface'), 'sealed_supertype', 'kind_mismatch'), p.name,
        p.name,
        'is the type of a lambda, and is ' || if(has_flag(class_flags, 'interface'), 'sealed', 'a class') || ' in ' || home,
            NULL, NULL
    FROM lambdas
    JOIN places p ON p.place_id = interface_id
    WHERE NOT has_flag(class_flags, 'interface') OR is_sealed_jdk OR interface_id IN (SELECT parent_id FROM permits)
)
SELECT problem, start_id AS class_id, api_name(owner, name, descriptor) AS target, owner AS cause, detail, name, descriptor
FROM unmet
WHERE start_id IN (SELECT class_id FROM loaded WHERE access_flags & 1536 = 0)
UNION ALL BY NAME
SELECT f.* EXCLUDE constant_index, method_index, pc FROM sites JOIN lambda_faults f USING (class_id, constant_index);
