-- name: uses_of_members(members)
-- rows: The [hits](writing-reports.md#hits) of the members in a table (`owner`, `name`, and `descriptor` or NULL for
--   any): the references that name one or resolve to one, and the methods that override one. `api_class` is the
--   member's owner. A reference that no instruction uses is a `mention`.
-- public: yes
-- selected: by archive_id
-- needs: instructions, bootstrap_methods, bootstrap_arguments

SELECT * EXCLUDE is_overriding FROM member_hits(members, preferring([])) WHERE NOT is_overriding
