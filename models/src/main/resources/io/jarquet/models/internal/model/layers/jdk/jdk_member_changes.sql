-- rows: One row per class of the JDK's API and member, declared or inherited, that it gained or lost.
-- public: yes
-- column: owner The class, a row of `jdk_classes`.
-- column: name The member's name.
-- column: descriptor The member's descriptor.
-- column: is_added Whether the class had the member only from a later release than its own first.
-- column: is_removed Whether the class is present, and the member is not.

FROM (
    SELECT h.owner, h.name, h.descriptor, first_release(h.releases) > c.first_release AS is_added,
        c.is_present AND last_release(h.releases) < c.last_release AS is_removed
    FROM jdk_facts_histories h
    JOIN jdk_classes c ON c.name = h.owner)
WHERE is_added OR is_removed
