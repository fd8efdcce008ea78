-- name: class_flags(access_flags)
-- value: The names of the flags of a class (JVMS 4.1), or of a nested class in `inner_classes` (JVMS 4.7.6).
-- public: yes
-- example: class_flags(33) => [public, super]

flag_names(access_flags, [
    'public', 'private', 'protected', 'static', 'final', 'super', NULL, NULL,
    NULL, 'interface', 'abstract', NULL, 'synthetic', 'annotation', 'enum', 'module'])
