package org.pigisland.server;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Answers plain requests: the page's files. Any other path or method gets nothing. */
final class PageHandler extends Handler.Abstract.NonBlocking {
    private static final Pattern HOST = Pattern.compile("[\\w.:\\[\\]-]+");

    private final PageFiles files;

    PageHandler(PageFiles files) {
        this.files = files;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        String path = Objects.toString(request.getHttpURI().getPath(), "");

        if (!HttpMethod.GET.is(request.getMethod()) && !HttpMethod.HEAD.is(request.getMethod())) {
            send(null, request, response, callback);
        } else {
            List<String> languages = new ArrayList<>(request.getHeaders().getQualityCSV(HttpHeader.ACCEPT_LANGUAGE));
            languages.add(0, Objects.toString(request.getHttpURI().getQuery(), ""));
            // A browser asks each time, but may bring a discarded tab back from its copy when the host has gone.
            response.getHeaders().put(HttpHeader.CACHE_CONTROL, "private, no-cache");
            send(files.find(path, languages).orElse(null), request, response, callback);
        }
        return true;
    }

    private static void send(@Nullable Resource resource, Request request, Response response, Callback callback) {
        if (resource == null) {
            refuse(HttpStatus.NOT_FOUND_404, response, callback);
            return;
        }
        String host = Objects.toString(request.getHeaders().get(HttpHeader.HOST), "");
        // Older Safaris do not count a socket to the same host as 'self'.
        String socket = HOST.matcher(host).matches() ? " ws://" + host : "";
        HttpFields.Mutable headers = response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, resource.type())
                .put(
                        "Content-Security-Policy",
                        "default-src 'self'; img-src 'self' data:; font-src data:; connect-src 'self'" + socket
                                + "; frame-ancestors 'none'; base-uri 'none'; form-action 'none'")
                .put("Cross-Origin-Resource-Policy", "same-origin")
                .put("X-Content-Type-Options", "nosniff")
                .put("Referrer-Policy", "no-referrer");
        ByteBuffer bytes = resource.bytes();
        if (request.getHeaders().contains(HttpHeader.ACCEPT_ENCODING, "gzip")) {
            headers.put(HttpHeader.CONTENT_ENCODING, "gzip");
            bytes = resource.packed();
        }
        response.write(true, bytes.asReadOnlyBuffer(), callback);
    }

    static void refuse(int status, Response response, Callback callback) {
        response.setStatus(status);
        // Jetty hangs up after a body that was not read. A client that is not told loses its next request.
        response.getHeaders().put(HttpHeader.CONNECTION, "close");
        response.write(true, ByteBuffer.allocate(0), callback);
    }
}
