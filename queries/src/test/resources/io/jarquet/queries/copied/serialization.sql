-- name: serialization
-- question: Which libraries use Java serialization?
-- counts: A site is a call that reads or writes an object or sets a filter, a hook such as readResolve, or a class that
--   itself names Serializable or Externalizable. A class that only inherits them, as enums and exceptions do, is not
--   one, nor is a call that names a subclass of the streams.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library. An archive without
--   coordinates is listed by its path.
-- section: API use
-- chart: bar sites by library
-- page: no

CREATE TEMP TABLE hits AS
SELECT class_id, method_name, method_descriptor, pc, 'calls ' || name AS what
FROM member_uses
WHERE owner IN ('java/io/ObjectInputStream', 'java/io/ObjectInput', 'java/io/ObjectOutputStream', 'java/io/ObjectOutput')
    AND name IN ('readObject', 'readUnshared', 'writeObject', 'writeUnshared', 'setObjectInputFilter')
UNION ALL
SELECT class_id, name, descriptor, NULL, 'declares ' || name
FROM methods
WHERE NOT has_flag(access_flags, 'static') AND name || descriptor IN (
    'readObject(Ljava/io/ObjectInputStream;)V', 'writeObject(Ljava/io/ObjectOutputStream;)V', 'readObjectNoData()V',
    'readResolve()Ljava/lang/Object;', 'writeReplace()Ljava/lang/Object;',
    'readExternal(Ljava/io/ObjectInput;)V', 'writeExternal(Ljava/io/ObjectOutput;)V')
UNION ALL
SELECT class_id, NULL, NULL, NULL, 'implements ' || replace(name, 'java/io/', '')
FROM interfaces
WHERE name IN ('java/io/Serializable', 'java/io/Externalizable');

SET VARIABLE remark = (FROM jarquet_hit_totals('hits'));

CREATE TEMP VIEW detail AS
SELECT path, class_name, method_name, method_descriptor, pc, what, embedded_from
FROM jarquet_hit_places('hits')
ORDER BY ALL;

FROM jarquet_hit_ranking('hits') ORDER BY sites DESC, library;
