-- rows: `member_references`, and as one `mention` each member that a pool names and no instruction uses. Tools that
--   rewrite classes leave such entries. Without the table `instructions`, the kinds are not to be trusted.
-- about: class
-- stored: by owner, name, descriptor, kind, class_id
-- held: yes

WITH
writes AS (
    SELECT class_id, constant_index, count(*)::INTEGER AS writes
    FROM optional_instructions
    WHERE opcode LIKE 'put%'
    GROUP BY ALL
),
parts AS (
    SELECT class_id, owner, name, descriptor, kind_of_use(tag, role, false) AS kind, sites, coalesce(w.writes, 0) AS writes
    FROM pool_uses
    LEFT JOIN writes w USING (class_id, constant_index)
    WHERE owner IS NOT NULL
),
members AS (
    SELECT class_id, owner, name, descriptor, sum(p.writes)::INTEGER AS write,
        sum(if(kind = 'read', sites - p.writes, 0))::INTEGER AS read, sum(if(kind = 'call', sites, 0))::INTEGER AS call,
        sum(if(kind = 'handle', sites, 0))::INTEGER AS handle, sum(if(kind = 'bootstrap', sites, 0))::INTEGER AS bootstrap,
        (sum(sites) = 0)::INTEGER AS mention
    FROM parts p
    GROUP BY class_id, owner, name, descriptor
)
SELECT owner, name, descriptor, kind, class_id, sites
FROM members UNPIVOT (sites FOR kind IN ("call", "read", "write", "handle", "bootstrap", "mention"))
WHERE sites > 0
