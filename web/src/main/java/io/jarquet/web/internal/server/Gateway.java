package io.jarquet.web.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.web.internal.explorer.Address;
import io.jarquet.web.internal.explorer.Reply;
import io.jarquet.web.internal.explorer.Site;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;

/** Hands the requests that the {@link Guard} admits to the {@link Site}, and gives every reply the same policies. */
final class Gateway extends Handler.Abstract {
    private static final String SECRET = "secret";
    private static final Map<String, String> POLICIES = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
                    + " form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options",
            "nosniff",
            "Referrer-Policy",
            "same-origin",
            "Cross-Origin-Resource-Policy",
            "same-origin",
            "Cross-Origin-Opener-Policy",
            "same-origin",
            "Cache-Control",
            "no-store");

    private final Guard guard;
    private final Site site;

    /** Cookies are shared among ports, so each server's has a name of its own. */
    private final String cookie;

    Gateway(Guard guard, Site site, int port) {
        this.guard = guard;
        this.site = site;
        this.cookie = "jarquet-" + port;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        // A download says nothing while its rows are worked out.
        request.addIdleTimeoutListener(timeout -> false);
        POLICIES.forEach(response.getHeaders()::put);
        try {
            route(request, response, reply -> {
                response.setStatus(reply.status());
                reply.headers().forEach(response.getHeaders()::put);
                // A body that fails is not closed, so the reader sees a broken transfer, and not a short file.
                OutputStream out = Response.asBufferedOutputStream(request, response);
                reply.body().writeTo(out);
                out.close();
            });
            callback.succeeded();
        } catch (IOException | RuntimeException e) {
            callback.failed(e);
        }
        return true;
    }

    private void route(Request request, Response response, Reply.Sink sink) throws IOException {
        HttpFields headers = request.getHeaders();
        String host = headers.get(HttpHeader.HOST);
        if (!guard.isOwnHost(host)) {
            sink.send(Reply.text(
                    403, "This server does not go by that name. `jarquet serve --allow-host NAME` adds one."));
            return;
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        for (Fields.Field field : Request.extractQueryParameters(request, UTF_8)) {
            parameters.put(field.getName(), field.getValue());
        }
        String offered = Objects.requireNonNullElse(parameters.remove(SECRET), "");
        Address address = new Address(Request.getPathInContext(request), parameters);
        if (guard.isCrossSite(headers::get)) {
            sink.send(site.refusal(address));
            return;
        } else if (!request.getMethod().matches("GET|HEAD|POST")) {
            response.getHeaders().put(HttpHeader.ALLOW, "GET, HEAD, POST");
            sink.send(Reply.text(405, "The explorer only reads."));
            return;
        }
        boolean hasSecret = guard.opensConsole(host, offered);
        if (hasSecret) {
            Response.addCookie(
                    response,
                    HttpCookie.build(cookie, offered)
                            .path("/sql")
                            .httpOnly(true)
                            .sameSite(HttpCookie.SameSite.STRICT)
                            .build());
        }
        hasSecret |= Request.getCookies(request).stream()
                .anyMatch(sent -> sent.getName().equals(cookie) && guard.opensConsole(host, sent.getValue()));
        Site.Console console =
                hasSecret ? Site.Console.OPEN : guard.hasConsole(host) ? Site.Console.LOCKED : Site.Console.OFF;
        site.answer(address, request.getMethod().equals("POST"), console, sink);
    }
}
