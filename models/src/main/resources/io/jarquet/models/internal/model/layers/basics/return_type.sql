-- name: return_type(descriptor)
-- value: The result of a method descriptor, as a Java type; NULL if the descriptor is malformed.
-- public: yes
-- example: return_type('(I)[J') => long[]

list_transform(descriptor_types(descriptor)[-1:], lambda result: java_type(result))[1]
