package io.jarquet.models.internal.definition;

import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Reference;
import io.jarquet.models.internal.sql.Mention;
import io.jarquet.models.internal.sql.Token;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A model's query or expression, with private names in place of those that it was written with. */
final class Body {
    private Body() {}

    /**
     * How to call a private macro.
     *
     * @param argument one that goes before those that the model gives, or nothing
     */
    record Call(String macro, String argument) {
        @Override
        public String toString() {
            return macro + "(" + argument + ")";
        }
    }

    static String of(Model model, Map<Mention, Reference> references, Function<Reference, Call> calls) {
        StringBuilder sql = new StringBuilder();
        Set<String> steps = new HashSet<>();
        int copied = model.start();
        for (Mention mention : model.mentions()) {
            Token token = mention.token();
            Reference reference = references.get(mention);
            if (mention.role() == Mention.Role.STEP) {
                steps.add(mention.name());
            }
            int end = token.end();
            String replacement;
            if (reference != null && mention.role() == Mention.Role.CALL) {
                Call call = calls.apply(reference);
                boolean isLast = call.argument.isEmpty()
                        || model.tokens().get(mention.index() + 2).is(")");
                replacement = call.macro + "(" + call.argument + (isLast ? "" : ", ");
                end = model.tokens().get(mention.index() + 1).end();
            } else if (reference != null) {
                replacement = calls.apply(reference).toString();
            } else if (steps.contains(mention.name()) && namesStep(mention)) {
                // A macro finds the table that it is given by name, and must not find a step of its own instead.
                String step = model.name() + "__" + mention.name();
                replacement = token.kind() == Token.Kind.STRING ? "'" + step + "'" : step;
            } else {
                continue;
            }
            sql.append(model.text(), copied, token.start()).append(replacement);
            copied = end;
        }
        return sql.append(model.text(), copied, model.end()).toString();
    }

    private static boolean namesStep(Mention mention) {
        return switch (mention.role()) {
            case STEP, RELATION, QUALIFIED_RELATION -> true;
            case ARGUMENT -> mention.token().kind() == Token.Kind.STRING;
            case CALL -> false;
        };
    }
}
