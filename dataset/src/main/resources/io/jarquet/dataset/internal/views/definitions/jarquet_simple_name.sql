-- What is left of a class's name after any relocation.
CREATE OR REPLACE TEMP MACRO jarquet_simple_name(name, package) AS ltrim(name[length(package) + 1:], '/$');
