package io.jarquet.catalog.internal.compatibility;

import io.jarquet.catalog.internal.compatibility.Scope.Written;
import io.jarquet.catalog.internal.signature.JavaType;
import io.jarquet.catalog.internal.signature.JavaType.Array;
import io.jarquet.catalog.internal.signature.JavaType.Named;
import io.jarquet.catalog.internal.signature.JavaType.Variable;
import io.jarquet.catalog.internal.signature.JavaType.Wildcard;
import io.jarquet.catalog.internal.signature.Signature;
import io.jarquet.catalog.internal.signature.Signature.TypeParameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What javac refuses when one member's types, type parameters and {@code throws} take the place of another's. */
final class SourceRules {
    private static final List<JavaType> ALWAYS_CATCHABLE =
            List.of(Named.raw("java/lang/Exception"), Named.raw("java/lang/Throwable"));

    private final Written was;
    private final Written now;
    private final Signature old;
    private final Signature fresh;
    private final Subtyping types;

    SourceRules(Release after, Written was, Written now) {
        this.was = was;
        this.now = now;
        old = was.seen();
        fresh = now.seen();
        types = new Subtyping(
                after,
                Stream.concat(was.variables().stream(), old.typeParameters().stream())
                        .toList());
    }

    static String describeTypeParameters(Signature was, Signature now) {
        return "type parameters " + spellTypeParameters(was) + " -> " + spellTypeParameters(now);
    }

    private static String spellTypeParameters(Signature signature) {
        List<TypeParameter> parameters = signature.typeParameters().stream()
                .map(parameter -> parameter.bounds().equals(List.of(JavaType.OBJECT))
                        ? new TypeParameter(parameter.name(), List.of())
                        : parameter)
                .toList();
        return parameters.isEmpty() ? "none" : "<" + JavaType.spell(parameters, ", ") + ">";
    }

    /** Takes a member with the same erased parameters. A result with another descriptor is named elsewhere. */
    void describe(Breakage breakage) {
        if (!old.typeParameters().equals(fresh.typeParameters())) {
            breakage.note(describeTypeParameters(was.declared(), now.declared()));
        }
        for (int i = 0; i < Math.min(old.parameters().size(), fresh.parameters().size()); i++) {
            if (!old.parameters().get(i).equals(fresh.parameters().get(i))) {
                int index = i;
                breakage.note("parameter " + (i + 1) + " "
                        + arrow(signature -> signature.parameters().get(index)));
            }
        }
        if (!old.type().equals(fresh.type())
                && was.member().descriptor().equals(now.member().descriptor())) {
            breakage.note((was.member().isMethod() ? "result " : "type ") + arrow(Signature::type));
        }
        breakage.noteSwitch(was.member().isVarargs(), now.member().isVarargs(), "varargs");
        breakage.noteRest("no longer throws ", thrownOnlyBy(was, fresh), List.of());
        breakage.noteRest("now throws ", thrownOnlyBy(now, old), List.of());
    }

    private String arrow(Function<Signature, JavaType> part) {
        String from = spell(was, part);
        String to = spell(now, part);
        return from.equals(to) ? from + " stands for another type" : from + " -> " + to;
    }

    /** An inherited member shows the type arguments that it is given. Variables show their declared names. */
    private static String spell(Written member, Function<Signature, JavaType> part) {
        String seen = part.apply(member.seen()).toString();
        return seen.contains(Scope.POSITION) ? part.apply(member.declared()).toString() : seen;
    }

    private static List<String> thrownOnlyBy(Written member, Signature other) {
        return IntStream.range(0, member.seen().thrown().size())
                .filter(i -> !other.thrown().contains(member.seen().thrown().get(i)))
                .mapToObj(i -> member.declared().thrown().get(i).toString())
                .toList();
    }

    void judge(Breakage breakage) {
        if (!was.member().isMethod()) {
            if (!types.serves(old.type(), fresh.type())) {
                breakage.refuses(Use.READ);
            }
            if (!types.accepts(old.type(), fresh.type())) {
                breakage.refuses(Use.WRITE);
            }
            return;
        }
        if (!isCallable()) {
            breakage.refuses(Use.CALL);
        }
        if (!isOverridable()) {
            breakage.refuses(Use.OVERRIDE);
        }
        if (!old.type().equals(fresh.type()) && !Array.of(old.type(), 1).equals(fresh.type())) {
            breakage.refuses(Use.ANNOTATE);
        }
    }

    private boolean isCallable() {
        Map<String, JavaType> inferred = new HashMap<>();
        if (old.typeParameters().isEmpty() ? !infer(inferred) : !isInstantiable()) {
            return false;
        }
        List<JavaType> parameters = JavaType.with(fresh.parameters(), inferred);
        List<JavaType> thrown = JavaType.with(fresh.thrown(), inferred);
        return (takes(parameters) || (now.member().isVarargs() && takes(spread(parameters))))
                && (!was.member().isVarargs() || now.member().isVarargs())
                && types.serves(old.type(), fresh.type().with(inferred))
                && covers(old.thrown(), thrown)
                && old.thrown().stream().allMatch(caught -> isCatchable(caught, thrown));
    }

    /** A call may give type arguments, which a method without type parameters ignores (JLS 15.12.2.1). */
    private boolean isInstantiable() {
        return fresh.typeParameters().isEmpty() || types.satisfies(old, fresh);
    }

    /** Gives each new type variable the type that stood in its place, and returns whether that is within bounds. */
    private boolean infer(Map<String, JavaType> inferred) {
        for (int i = 0; i < Math.min(old.parameters().size(), fresh.parameters().size()); i++) {
            match(fresh.parameters().get(i), old.parameters().get(i), inferred);
        }
        match(fresh.type(), old.type(), inferred);
        inferred.keySet()
                .retainAll(
                        fresh.typeParameters().stream().map(TypeParameter::name).toList());
        return fresh.typeParameters().stream()
                .filter(parameter -> inferred.containsKey(parameter.name()))
                .allMatch(parameter -> parameter.bounds().stream()
                        .allMatch(bound ->
                                types.isSubtype(new Variable(parameter.name()).with(inferred), bound.with(inferred))));
    }

    private static void match(JavaType pattern, JavaType actual, Map<String, JavaType> inferred) {
        if (pattern instanceof Variable variable) {
            inferred.putIfAbsent(variable.name(), actual);
        } else if (pattern instanceof Wildcard range && range.bound() != null) {
            match(
                    range.bound(),
                    actual instanceof Wildcard other && other.bound() != null ? other.bound() : actual,
                    inferred);
        } else if (pattern instanceof Array array
                && actual instanceof Array other
                && other.dimensions() >= array.dimensions()) {
            match(array.element(), Array.of(other.element(), other.dimensions() - array.dimensions()), inferred);
        } else if (pattern instanceof Named named && actual instanceof Named other) {
            for (int i = 0;
                    i < Math.min(named.arguments().size(), other.arguments().size());
                    i++) {
                match(named.arguments().get(i), other.arguments().get(i), inferred);
            }
        }
    }

    private boolean takes(List<JavaType> parameters) {
        return parameters.size() == old.parameters().size()
                && IntStream.range(0, parameters.size())
                        .allMatch(i -> types.accepts(old.parameters().get(i), parameters.get(i)));
    }

    /** Returns the parameters with as many of the variable one as the old calls have arguments for. */
    private List<JavaType> spread(List<JavaType> parameters) {
        int fixed = parameters.size() - 1;
        if (fixed < 0 || fixed > old.parameters().size() || !(parameters.get(fixed) instanceof Array array)) {
            return parameters;
        }
        List<JavaType> spread = new ArrayList<>(parameters.subList(0, fixed));
        spread.addAll(Collections.nCopies(old.parameters().size() - fixed, array.component()));
        return spread;
    }

    /** Returns whether one clause of exceptions allows each checked one of another (JLS 11.2). */
    private boolean covers(List<JavaType> clause, List<JavaType> thrown) {
        return thrown.stream()
                .allMatch(type ->
                        clause.stream().anyMatch(allowed -> types.isSubtype(type, allowed)) || !types.isChecked(type));
    }

    /** javac refuses to catch a checked exception that cannot be thrown (JLS 11.2.3). */
    private boolean isCatchable(JavaType caught, List<JavaType> thrown) {
        return ALWAYS_CATCHABLE.contains(caught)
                || thrown.stream().anyMatch(type -> types.isSubtype(type, caught) || types.isSubtype(caught, type))
                || !types.isChecked(caught);
    }

    /** An override has the same signature or its erasure, and a result that can stand in (JLS 8.4.2, 8.4.8.3). */
    private boolean isOverridable() {
        boolean isSame = old.typeParameters().equals(fresh.typeParameters())
                && old.parameters().equals(fresh.parameters());
        Signature erased = Signature.parse(now.member().descriptor()).orElse(fresh);
        boolean isErasure = old.typeParameters().isEmpty() && old.parameters().equals(erased.parameters());
        JavaType result = isSame ? fresh.type() : erased.type();
        return (isSame || isErasure)
                && (types.isSubtype(old.type(), result) || Subtyping.isRawFormOf(old.type(), result))
                && covers(fresh.thrown(), old.thrown());
    }
}
