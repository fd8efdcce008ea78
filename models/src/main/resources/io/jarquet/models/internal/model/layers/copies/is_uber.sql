-- name: is_uber(classifier)
-- value: Whether a classifier says that the archive holds its dependencies too.

coalesce(classifier, '') SIMILAR TO 'all|shaded|uber|standalone|.*dep(endencie)?s'
