package io.jarquet.catalog.internal.signature;

import io.jarquet.catalog.internal.signature.JavaType.Named;
import io.jarquet.catalog.internal.signature.JavaType.Wildcard;
import java.util.ArrayList;
import java.util.List;

/** Reads one {@link Signature}, and throws {@link IllegalArgumentException} if it is malformed. */
final class SignatureParser {
    private static final String PRIMITIVE_LETTERS = "BCDFIJSZV";
    private static final List<String> PRIMITIVES =
            List.of("byte", "char", "double", "float", "int", "long", "short", "boolean", "void");
    private static final int MAX_DEPTH = 256;

    private final String text;
    private int at;

    SignatureParser(String text) {
        this.text = text;
    }

    Signature signature() {
        List<Signature.TypeParameter> typeParameters = new ArrayList<>();
        if (take('<')) {
            while (!take('>')) {
                typeParameters.add(typeParameter());
            }
        }
        List<JavaType> parameters = new ArrayList<>();
        if (take('(')) {
            while (!take(')')) {
                parameters.add(type(0));
            }
        }
        List<JavaType> types = new ArrayList<>(List.of(type(0)));
        List<JavaType> thrown = new ArrayList<>();
        while (at < text.length()) {
            (take('^') ? thrown : types).add(type(0));
        }
        return new Signature(typeParameters, parameters, types, thrown);
    }

    private Signature.TypeParameter typeParameter() {
        String name = until(":");
        List<JavaType> bounds = new ArrayList<>();
        while (take(':')) {
            if (peek() != ':' && peek() != '>') {
                bounds.add(type(0));
            }
        }
        return new Signature.TypeParameter(name, bounds);
    }

    private JavaType type(int depth) {
        int dimensions = 0;
        while (take('[')) {
            dimensions++;
        }
        JavaType element;
        int primitive = PRIMITIVE_LETTERS.indexOf(peek());
        if (primitive >= 0) {
            at++;
            element = new JavaType.Primitive(PRIMITIVES.get(primitive));
        } else if (take('T')) {
            element = new JavaType.Variable(until(";"));
            at++;
        } else {
            expect('L', depth);
            element = named(depth);
        }
        return JavaType.Array.of(element, dimensions);
    }

    private Named named(int depth) {
        Named type = new Named(until("<.;"), arguments(depth), null);
        for (int level = depth + 1; !take(';'); level++) {
            expect('.', level);
            type = new Named(type.name() + "$" + until("<.;"), arguments(level), type);
        }
        return type;
    }

    private List<JavaType> arguments(int depth) {
        List<JavaType> arguments = new ArrayList<>();
        if (take('<')) {
            while (!take('>')) {
                if (take('*')) {
                    arguments.add(new Wildcard(null, false));
                } else if (take('+')) {
                    arguments.add(new Wildcard(type(depth + 1), false));
                } else if (take('-')) {
                    arguments.add(new Wildcard(type(depth + 1), true));
                } else {
                    arguments.add(type(depth + 1));
                }
            }
        }
        return arguments;
    }

    private void expect(char opening, int depth) {
        if (depth >= MAX_DEPTH || !take(opening)) {
            throw new IllegalArgumentException();
        }
    }

    private String until(String ends) {
        int start = at;
        while (ends.indexOf(peek()) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    private boolean take(char expected) {
        boolean found = peek() == expected;
        at += found ? 1 : 0;
        return found;
    }

    private char peek() {
        if (at == text.length()) {
            throw new IllegalArgumentException();
        }
        return text.charAt(at);
    }
}
