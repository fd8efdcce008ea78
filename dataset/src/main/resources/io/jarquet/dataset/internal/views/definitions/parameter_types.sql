-- The parameters of a method descriptor, as a list of Java types; NULL if the descriptor is malformed.
-- example: parameter_types('(I[Ljava/lang/String;)V') => [int, 'java.lang.String[]']
CREATE OR REPLACE TEMP MACRO parameter_types(descriptor) AS
    list_transform(jarquet_descriptor_types(descriptor)[:-2], lambda parameter: java_type(parameter));
