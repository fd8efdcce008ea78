-- name: is_passed_on(scope, is_optional)
-- value: Whether a project that depends on a release gets this dependency of it too. An unknown scope counts as `compile`.
-- public: yes
-- example: is_passed_on('runtime', false) => true
-- example: is_passed_on('provided', false) => false
(NOT is_optional AND coalesce(scope, 'compile') NOT IN ('test', 'provided'))
