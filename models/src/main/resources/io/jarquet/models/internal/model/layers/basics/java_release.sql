-- name: java_release(major_version, minor_version := 0)
-- value: The Java release of a class file version (JVMS 4.1), as text; NULL below 45. Give the minor version too to
--   have previews marked. To sort releases, order by `major_version`.
-- public: yes
-- example: java_release(48) => 1.4
-- example: java_release(52, 0) => 8
-- example: java_release(65, 65535) => 21-preview

CASE
    WHEN major_version >= 56 AND minor_version = 65535 THEN (major_version - 44) || '-preview'
    WHEN major_version >= 49 THEN (major_version - 44)::VARCHAR
    WHEN major_version >= 45 THEN '1.' || (major_version - 44)
END
