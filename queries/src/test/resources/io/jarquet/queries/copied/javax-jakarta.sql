-- name: javax-jakarta
-- question: Which libraries have moved from javax to jakarta?
-- counts: Distinct classes that name a type of Java EE or Jakarta EE, other than the classes of those APIs. The javax
--   packages that were not renamed, such as javax.swing, javax.transaction.xa and JSR 305, do not count. A library's
--   versions are added up, so use --latest to see where each stands. embedded_classes are copies of another library.
-- section: API use
-- chart: stacked bar javax_classes, jakarta_classes by library
-- page: no

CREATE TEMP TABLE hits AS
SELECT DISTINCT class_id, type_name, split_part(type_name, '/', 1) AS namespace
FROM type_uses
WHERE (type_name LIKE 'javax/%' OR type_name LIKE 'jakarta/%') AND NOT regexp_matches(class_name, '^(javax|jakarta)/')
    AND regexp_matches(type_name, '^jakarta/|^javax/('
        || '(activation|batch|decorator|ejb|el|enterprise|faces|inject|interceptor|jms|json|jws|mail|mvc|persistence'
        || '|resource|servlet|validation|websocket|ws/rs|xml/(bind|soap|ws)|security/(auth/message|enterprise|jacc)'
        || '|annotation/(security|sql))/|transaction/[A-Z]'
        || '|annotation/(Generated|ManagedBean|PostConstruct|PreDestroy|Priority|Resource))')
    AND NOT regexp_matches(type_name, '^javax/enterprise/deploy/');

CREATE TEMP VIEW detail AS
SELECT path, class_name, type_name, embedded_from FROM jarquet_hit_places('hits') ORDER BY ALL;

WITH
tallies AS (
    SELECT DISTINCT class_id, namespace FROM hits
),
per_library AS (
    SELECT holder AS library,
        count(DISTINCT class_id) FILTER (namespace = 'javax') AS javax_classes,
        count(DISTINCT class_id) FILTER (namespace = 'jakarta') AS jakarta_classes,
        count(DISTINCT class_id) - count(DISTINCT class_id) FILTER (embedded_from IS NULL) AS embedded_classes,
        count(DISTINCT archive_id) AS archives
    FROM jarquet_hit_places('tallies')
    GROUP BY holder
)
SELECT library, CASE WHEN jakarta_classes = 0 THEN 'javax' WHEN javax_classes = 0 THEN 'jakarta' ELSE 'both' END AS status,
    * EXCLUDE (library)
FROM per_library
ORDER BY javax_classes + jakarta_classes DESC, library;
