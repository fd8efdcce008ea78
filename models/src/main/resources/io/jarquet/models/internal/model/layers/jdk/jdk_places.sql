-- rows: The classes that the JDK has, by their `place_id` in a hierarchy.

SELECT place_id, name, access_flags, module, is_exported, is_sealed FROM jdk_facts_classes WHERE is_present
