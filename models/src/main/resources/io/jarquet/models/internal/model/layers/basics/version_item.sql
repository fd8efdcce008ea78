-- name: version_item(item)
-- value: One item of a Maven version as text that sorts in Maven's order. Its first letter gives its kind: A is a
--   qualifier before the release, J the release itself, K a qualifier after it, N zero and P a greater number.

CASE
    WHEN ltrim(item, '0') = '' THEN 'N'
    WHEN item[1] BETWEEN '0' AND '9' THEN printf('P%03d', length(ltrim(item, '0'))) || ltrim(item, '0')
    WHEN item = 'alpha' THEN 'A0'
    WHEN item = 'beta' THEN 'A1'
    WHEN item = 'milestone' THEN 'A2'
    WHEN item IN ('rc', 'cr') THEN 'A3'
    WHEN item = 'snapshot' THEN 'A4'
    WHEN item IN ('ga', 'final', 'release') THEN 'J'
    WHEN item = 'sp' THEN 'K0'
    ELSE 'K1' || item || ' '
END
