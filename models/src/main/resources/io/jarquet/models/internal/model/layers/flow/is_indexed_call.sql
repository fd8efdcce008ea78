-- name: is_indexed_call(owner, name, descriptor)
-- value: Whether the index keeps what calls of a method are given. It does for reflection, and for the methods of the JDK
--   that take a string first, which is mostly the name of something. Text handling and exceptions would be most of those,
--   and are left out.

CASE
    WHEN NOT starts_with(descriptor, '(') THEN false
    WHEN NOT starts_with(owner, 'java') THEN name = 'loadClass' OR ends_with(name, 'FieldOffset')
    WHEN starts_with(owner, 'java/lang/String') THEN false
    WHEN starts_with(descriptor, '(Ljava/lang/String;') THEN NOT ends_with(owner, 'Exception') AND NOT ends_with(owner, 'Error')
    WHEN owner = 'java/lang/Class' THEN regexp_full_match(name, 'forName|newInstance|get(Declared)?(Field|Method|Constructor)s?')
    WHEN starts_with(owner, 'java/lang/reflect/') THEN starts_with(name, 'set') OR name = 'trySetAccessible'
    ELSE owner = 'java/lang/invoke/MethodHandles$Lookup' OR name = 'newUpdater'
END
