package io.jarquet.queries.internal.show;

import io.jarquet.catalog.internal.signature.JavaType;
import io.jarquet.catalog.internal.signature.Signature;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A descriptor (JVMS 4.3) or generic signature (JVMS 4.7.9.1), with its parts spelled as in Java.
 *
 * @param typeParameters with their angle brackets, or empty
 * @param parameters those of a method
 * @param types a field's type, a method's result, or a class's superclass and interfaces; at least one
 */
record Spelling(String typeParameters, List<String> parameters, List<String> types, List<String> thrown) {
    /** Returns nothing if the text is absent or malformed; a class file may hold any text here. */
    static Optional<Spelling> parse(@Nullable String text) {
        return Signature.parse(text)
                .map(parsed -> new Spelling(
                        parsed.spellTypeParameters(),
                        spell(parsed.parameters()),
                        spell(parsed.types()),
                        spell(parsed.thrown())));
    }

    private static List<String> spell(List<JavaType> types) {
        return types.stream().map(JavaType::toString).toList();
    }

    /** Spells a type, or leaves it as it is if it is malformed. */
    static String type(String descriptor) {
        return parse(descriptor).map(parsed -> parsed.types.get(0)).orElse(descriptor);
    }

    static String dotted(String name) {
        return name.replace('/', '.');
    }
}
