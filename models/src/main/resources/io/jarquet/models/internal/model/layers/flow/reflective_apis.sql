-- rows: The methods that look something up by reflection, by their class and a pattern for the name and the descriptor's start.
--   The other columns say which operand is the class's name, the class and the member's name.

FROM (VALUES
    ('java/lang/Class', 'forName\(Ljava/lang/String;', 'class', 0, NULL, NULL),
    ('java/lang/Class', 'forName\(Ljava/lang/Module;', 'class', 1, NULL, NULL),
    ('java/lang/ClassLoader', 'loadClass\(Ljava/lang/String;Z?\)Ljava/lang/Class;', 'class', 0, NULL, NULL),
    ('java/lang/Class', 'get(Declared)?Field\(', 'field', NULL, -1, 0),
    ('java/lang/Class', 'get(Declared)?Fields\(', 'field', NULL, -1, NULL),
    ('java/lang/Class', 'get(Declared)?Method\(', 'method', NULL, -1, 0),
    ('java/lang/Class', 'get(Declared)?Methods\(', 'method', NULL, -1, NULL),
    ('java/lang/Class', '(get(Declared)?Constructors?|newInstance)\(', 'constructor', NULL, -1, NULL),
    ('java/lang/invoke/MethodHandles$Lookup', 'findClass\(', 'class', 0, NULL, NULL),
    ('java/lang/invoke/MethodHandles$Lookup', 'find(Static)?(Getter|Setter|VarHandle)\(', 'field', NULL, 0, 1),
    ('java/lang/invoke/MethodHandles$Lookup', 'find(Virtual|Static|Special)\(', 'method', NULL, 0, 1),
    ('java/lang/invoke/MethodHandles$Lookup', 'bind\(', 'method', NULL, NULL, 1),
    ('java/lang/invoke/MethodHandles$Lookup', 'findConstructor\(', 'constructor', NULL, 0, NULL),
    ('java/util/concurrent/atomic/AtomicIntegerFieldUpdater', 'newUpdater\(', 'field', NULL, 0, 1),
    ('java/util/concurrent/atomic/AtomicLongFieldUpdater', 'newUpdater\(', 'field', NULL, 0, 1),
    ('java/util/concurrent/atomic/AtomicReferenceFieldUpdater', 'newUpdater\(', 'field', NULL, 0, 2),
    ('jdk/internal/misc/Unsafe', 'objectFieldOffset\(Ljava/lang/Class;', 'field', NULL, 0, 1)
) apis(declarer, pattern, target_kind, name_operand, class_operand, member_operand)
