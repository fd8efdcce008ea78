-- name: is_signature_polymorphic(owner, access_flags)
-- value: Whether a method answers to any descriptor (JVMS 2.9.3). Such a one is native (256) and has varargs (128).

(owner IN ('java/lang/invoke/MethodHandle', 'java/lang/invoke/VarHandle') AND access_flags & 384 = 384)
