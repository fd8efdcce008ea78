-- rows: One row per class that the JDK has, or that the API of an earlier release had.
-- public: yes
-- column: name The class's internal name.
-- column: package Its package.
-- column: module Its module.
-- column: super_name Its superclass.
-- column: interface_names Its direct interfaces, as a list.
-- column: access_flags Its flags.
-- column: is_present Whether this JDK has it.
-- column: is_exported Whether it is present, and its package is exported to all.
-- column: is_internal Whether its package is no API, as those of `jdk.unsupported` are not.
-- column: is_deprecated Whether it is `@Deprecated`.
-- column: is_for_removal Whether it is deprecated for removal.
-- column: first_release The first release in which this JDK lists it: never before `jdk_release.oldest_release`, and
--   the JDK's own for what is not API.
-- column: last_release The last such release.
-- column: added_in The release in which it arrived; NULL if this JDK cannot tell.
-- column: is_value_based Whether the JDK marks it as value-based, so that its instances should not be locked.

SELECT
    name, package, module, super_name, interface_names, access_flags,
    is_present, is_exported, is_internal, is_deprecated, is_for_removal,
    first_release(releases) AS first_release, last_release(releases) AS last_release,
    added_in(releases, described) AS added_in, is_value_based
FROM jdk_facts_classes
