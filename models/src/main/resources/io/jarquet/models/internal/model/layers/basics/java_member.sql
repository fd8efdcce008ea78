-- name: java_member(name, descriptor)
-- value: A field or method as Java declares it. A malformed descriptor is shown as stored.
-- public: yes
-- example: java_member('main', '([Ljava/lang/String;)V') => void main(java.lang.String[])
-- example: java_member('size', 'I') => int size

coalesce(
    CASE WHEN starts_with(descriptor, '(') THEN list_transform(
        [list_transform(descriptor_types(descriptor), lambda stored: java_type(stored))],
        lambda spelt: spelt[-1] || ' ' || name || '(' || coalesce(list_aggr(spelt[:-2], 'string_agg', ', '), '') || ')')[1]
    ELSE java_type(descriptor) || ' ' || name END,
    name || ' ' || descriptor)
