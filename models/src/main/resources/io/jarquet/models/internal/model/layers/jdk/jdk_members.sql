-- rows: One row per field or method that a class of the JDK declares, or that an earlier release's API declared.
-- public: yes
-- column: owner The class, a row of `jdk_classes`.
-- column: name The member's name.
-- column: descriptor The member's descriptor.
-- column: access_flags Its flags.
-- column: is_present Whether this JDK has it.
-- column: is_deprecated Whether it is `@Deprecated`.
-- column: is_for_removal Whether it is deprecated for removal.
-- column: is_restricted Whether it needs `--enable-native-access`; NULL if this JDK cannot tell.
-- column: first_release As in `jdk_classes`.
-- column: last_release As in `jdk_classes`.

SELECT
    owner, name, descriptor, access_flags, is_present, is_deprecated, is_for_removal,
    CASE WHEN (SELECT knows_restricted FROM jdk_release) THEN is_restricted END AS is_restricted,
    first_release(releases) AS first_release, last_release(releases) AS last_release
FROM jdk_facts_members
