-- name: member_hits(members, scope)
-- rows: What a use of a member is. For the members of a table (`owner`, `name`, and `descriptor` or NULL for any), the hits
--   are the references that name one or resolve to one in a scope, and the methods that override one. `api_class` is the
--   member's owner. A call through a subtype that resolves to another method is no use of the member, though it reaches
--   an override or an implementation of it. It has a row with `is_overriding`, whose `api_class` declares that method.
-- selected: by archive_id

WITH
wanted AS MATERIALIZED (SELECT DISTINCT owner, name, descriptor FROM query_table(members)),
possible AS MATERIALIZED (FROM member_candidates('wanted'))
FROM direct_member_hits('possible') UNION ALL FROM resolved_member_hits('wanted', 'possible', scope)
