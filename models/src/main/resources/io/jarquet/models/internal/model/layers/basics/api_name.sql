-- name: api_name(owner, name, descriptor)
-- value: How results spell a class or, if `name` is not NULL, its member.
-- public: yes
-- example: api_name('java/lang/Thread', 'stop', '()V') => java/lang/Thread#stop()V
-- example: api_name('java/lang/System', 'out', 'Ljava/io/PrintStream;') => java/lang/System#out

concat(owner, '#' || name, CASE WHEN descriptor LIKE '(%' THEN descriptor END)
