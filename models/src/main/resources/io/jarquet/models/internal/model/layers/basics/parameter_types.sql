-- name: parameter_types(descriptor)
-- value: The parameters of a method descriptor, as a list of Java types; NULL if the descriptor is malformed.
-- public: yes
-- example: parameter_types('(I[Ljava/lang/String;)V') => [int, 'java.lang.String[]']

list_transform(descriptor_types(descriptor)[:-2], lambda parameter: java_type(parameter))
