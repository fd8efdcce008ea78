-- name: serialization
-- question: Which libraries use Java serialization?
-- counts: A site is a call that reads or writes an object or sets a filter, a hook such as readResolve, or a class that
--   itself names Serializable or Externalizable. A class that only inherits them, as enums and exceptions do, is not
--   one, nor is a call that names a subclass of the streams.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library. An archive without
--   coordinates is listed by its path.
-- section: API use
-- chart: bar sites by library

CREATE TEMP TABLE hits AS
WITH
per_class AS (
    SELECT *, 'calls ' || name AS api
    FROM member_references
    WHERE owner IN ('java/io/ObjectInputStream', 'java/io/ObjectInput', 'java/io/ObjectOutputStream', 'java/io/ObjectOutput')
        AND name IN ('readObject', 'readUnshared', 'writeObject', 'writeUnshared', 'setObjectInputFilter')
    UNION ALL BY NAME
    SELECT class_id, 'declaration' AS kind, name, descriptor, 1 AS sites, 'declares ' || name AS api
    FROM methods
    WHERE name SIMILAR TO '(read|write)(Object(NoData)?|Resolve|Replace|External)' AND NOT has_flag(access_flags, 'static')
        AND name || descriptor IN (
            'readObject(Ljava/io/ObjectInputStream;)V', 'writeObject(Ljava/io/ObjectOutputStream;)V', 'readObjectNoData()V',
            'readResolve()Ljava/lang/Object;', 'writeReplace()Ljava/lang/Object;',
            'readExternal(Ljava/io/ObjectInput;)V', 'writeExternal(Ljava/io/ObjectOutput;)V')
    UNION ALL BY NAME
    SELECT class_id, 'implements' AS kind, name AS owner, 1 AS sites, 'implements ' || replace(name, 'java/io/', '') AS api
    FROM interfaces
    WHERE name IN ('java/io/Serializable', 'java/io/Externalizable')
),
found AS (FROM per_class JOIN class_homes USING (class_id))
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits'));

CREATE TEMP VIEW detail AS
SELECT path, class_name, method_name, method_descriptor, pc, api AS what, embedded_from,
    class_sha256, instruction_index, is_locked, is_result_used, is_generated
FROM locate_hits('hits')
ORDER BY ALL;

SELECT * EXCLUDE (apis, most_used) FROM rank_libraries('hits');
