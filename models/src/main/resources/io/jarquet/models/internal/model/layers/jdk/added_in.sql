-- name: added_in(releases, described)
-- value: The release in which a class or member arrived. That is certain only if the JDK describes the one before it.

CASE WHEN (releases & -releases) >> 1 & described <> 0 THEN first_release(releases) END
