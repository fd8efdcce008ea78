package io.jarquet.catalog.internal.signature;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A descriptor (JVMS 4.3) or generic signature (JVMS 4.7.9.1).
 *
 * @param parameters those of a method
 * @param types a field's type, a method's result, or a class's superclass and interfaces; at least one
 */
public record Signature(
        List<TypeParameter> typeParameters, List<JavaType> parameters, List<JavaType> types, List<JavaType> thrown) {

    public record TypeParameter(String name, List<JavaType> bounds) {
        @Override
        public String toString() {
            return bounds.isEmpty() ? name : name + " extends " + JavaType.spell(bounds, " & ");
        }
    }

    /** Returns nothing if the text is absent or malformed; a class file may hold any text here. */
    public static Optional<Signature> parse(@Nullable String text) {
        try {
            return text == null ? Optional.empty() : Optional.of(new SignatureParser(text).signature());
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    /** Returns a field's type, or a method's result. */
    public JavaType type() {
        return types.get(0);
    }

    /** Returns the type parameters with their angle brackets, or nothing. */
    public String spellTypeParameters() {
        return typeParameters.isEmpty() ? "" : "<" + JavaType.spell(typeParameters, ", ") + ">";
    }
}
