-- name: can_hold_constant(descriptor)
-- value: Whether a field of this type is followed: one that may hold a constant, or what reflection found.

strlen(descriptor) = 1 OR starts_with(descriptor, 'Ljava/lang/')
