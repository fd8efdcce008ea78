-- The result of a method descriptor, as a Java type; NULL if the descriptor is malformed.
-- example: return_type('(I)[J') => long[]
CREATE OR REPLACE TEMP MACRO return_type(descriptor) AS
    list_transform(jarquet_descriptor_types(descriptor)[-1:], lambda result: java_type(result))[1];
