package io.jarquet.catalog.internal.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.models.internal.sql.Lexer;
import io.jarquet.models.internal.sql.Token;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** SQL of one or more statements, none of which can write a file. */
public record Script(String text, List<Statement> statements) {
    private static final int MAX_BYTES = 64 << 20;

    /** Reads a UTF-8 file. */
    public static Script read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (NoSuchFileException e) {
            throw new JarquetException(file + ": no such file", e);
        } catch (IOException e) {
            throw new JarquetException(file + ": cannot be read (" + e + ")", e);
        }
    }

    public static Script read(InputStream in, String name) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new JarquetException(name + ": over 64 MiB, which is too large for a script");
        }
        try {
            return parse(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(), name);
        } catch (CharacterCodingException e) {
            throw new JarquetException(name + ": not UTF-8 text; save it as UTF-8", e);
        }
    }

    /** Splits {@code text}. Messages name {@code file} as its source. */
    public static Script parse(String text, @Nullable String file) {
        return parse(text, file, false);
    }

    /** Splits SQL that Jarquet has written, which may name private models. */
    public static Script own(String text) {
        return parse(text, null, true);
    }

    private static Script parse(String text, @Nullable String file, boolean isOwn) {
        String prefix = file == null ? "" : file + ": ";
        if (text.indexOf(0) >= 0) {
            // DuckDB would take a NUL for the end of the text.
            throw new JarquetException(prefix + "the SQL holds a NUL character; if it is UTF-16, save it as UTF-8");
        }
        List<Token> tokens = Lexer.tokens(text);
        List<Statement> statements = new ArrayList<>();
        int line = 1;
        int counted = 0;
        for (int first = 0, next = 0; next <= tokens.size(); next++) {
            if (next < tokens.size() && !tokens.get(next).is(";")) {
                continue;
            }
            if (next > first) {
                int start = tokens.get(first).start();
                for (; counted < start; counted++) {
                    line += text.charAt(counted) == '\n' ? 1 : 0;
                }
                String sql = text.substring(start, tokens.get(next - 1).end());
                statements.add(new Statement(sql, tokens.subList(first, next), file, line, isOwn));
            }
            first = next + 1;
        }
        if (statements.isEmpty()) {
            throw new JarquetException(prefix + "there is no SQL statement to run");
        }
        statements.forEach(WriteGuard::check);
        return new Script(text, List.copyOf(statements));
    }

    /** Returns the comments and space before the first statement. */
    public String opening() {
        return text.substring(0, statements.get(0).tokens().get(0).start());
    }

    /** Returns the last statement that returns rows, whose rows are the script's result. */
    public @Nullable Statement result() {
        return statements.stream()
                .filter(Statement::returnsRows)
                .reduce((first, second) -> second)
                .orElse(null);
    }
}
