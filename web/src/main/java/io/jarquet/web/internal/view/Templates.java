package io.jarquet.web.internal.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The files that pages are made of. Each is named by its path below {@code internal}, as {@code view/base.css}. */
public final class Templates {
    private static final String FOLDER = "/io/jarquet/web/internal/";
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.common.min.js";

    private Templates() {}

    /** Takes a name without {@code .html}. The template escapes every value, and an empty text is false to it. */
    public static Template compile(String name) {
        return Mustache.compiler()
                .emptyStringIsFalse(true)
                .withLoader(part -> new StringReader(text(part + ".html")))
                .compile(text(name + ".html"));
    }

    public static String text(String name) {
        return resource(FOLDER + name);
    }

    public static String chartLibrary() {
        return resource(ECHARTS);
    }

    private static String resource(String path) {
        try (InputStream in = Objects.requireNonNull(Templates.class.getResourceAsStream(path), path)) {
            // A browser hashes a script after it has made every line end a line feed.
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
