-- rows: The bytes of each of the `pom_files`. A POM's id and an archive's come from one series.
SELECT pom_id AS source_id, content FROM optional_poms
UNION ALL
SELECT archive_id, content FROM optional_inner_poms
