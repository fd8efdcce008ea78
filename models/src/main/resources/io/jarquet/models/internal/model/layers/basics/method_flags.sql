-- name: method_flags(access_flags)
-- value: The names of the flags of a method (JVMS 4.6).
-- public: yes
-- example: method_flags(4161) => [public, bridge, synthetic]

flag_names(access_flags, [
    'public', 'private', 'protected', 'static', 'final', 'synchronized', 'bridge', 'varargs',
    'native', NULL, 'abstract', 'strict', 'synthetic', NULL, NULL, NULL])
