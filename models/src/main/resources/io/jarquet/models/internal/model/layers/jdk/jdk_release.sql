-- rows: One row: the JDK that the facts come from, and what it is able to tell.
-- public: yes
-- column: release Its Java release.
-- column: oldest_release The oldest release whose API it describes.
-- column: knows_restricted Whether it marks restricted methods, as JDK 22 and later do.
-- column: knows_old_internals Whether it has jdeps, which lists the internal packages of JDK 8.

FROM jdk_facts_release
