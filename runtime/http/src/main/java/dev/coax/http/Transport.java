package dev.coax.http;

import java.io.IOException;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Flow;
import java.util.concurrent.FutureTask;
import java.util.concurrent.SubmissionPublisher;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/** Makes one exchange, bounded in time and size, and knows whether a failed one can have reached the server. */
final class Transport {
    private final Consumer<HttpClient.Builder> changes;
    private @Nullable HttpClient client;

    /** An exchange that gave no whole reply. */
    static final class Lost extends Exception {
        private static final long serialVersionUID = 1;

        final boolean mayHaveArrived;
        final boolean mayPass;

        private Lost(String what, boolean mayHaveArrived, boolean mayPass) {
            super(what, null, false, false);
            this.mayHaveArrived = mayHaveArrived;
            this.mayPass = mayPass;
        }
    }

    Transport(Consumer<HttpClient.Builder> changes) {
        this.changes = changes;
    }

    HttpResponse<byte[]> exchange(HttpRequest.Builder request, String method, byte[] body, Options options)
            throws Lost {
        Once once = new Once(BodyPublishers.ofByteArray(body), new AtomicBoolean());
        HttpRequest built = request.method(method, body.length == 0 ? BodyPublishers.noBody() : once)
                .build();
        // A request's own time-out would end with the reply's headers, and sendAsync needs a free thread in the
        // common pool, which its callers may all be holding.
        HttpClient http = client();
        FutureTask<HttpResponse<byte[]>> reply = new FutureTask<>(
                () -> http.send(built, BodyHandlers.limiting(BodyHandlers.ofByteArray(), options.maxReplyBytes)));
        Thread.startVirtualThread(reply);
        try {
            return reply.get(options.timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException _) {
            String what = "timed out after " + options.timeout.toMillis() + " ms";
            throw new Lost(what, body.length == 0 || once.close(), true);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new Lost("was interrupted", body.length == 0 || once.close(), false);
        } catch (ExecutionException e) {
            Throwable cause = e.getCause();
            if (String.valueOf(cause).contains("exceeds capacity")) {
                String what = "has a reply of more than " + options.maxReplyBytes + " bytes (see maxReplyBytes)";
                throw new Lost(what, true, false);
            }
            boolean isUntrusted = cause instanceof SSLHandshakeException;
            boolean isUnconnected =
                    isUntrusted || cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException;
            String what = isUnconnected ? "could not connect to " + built.uri().getRawAuthority() : "lost its reply";
            throw new Lost(
                    what + " (" + options.redaction.line(String.valueOf(cause)) + ')',
                    body.length == 0 ? !isUnconnected : once.close(),
                    !isUntrusted);
        } finally {
            reply.cancel(true);
        }
    }

    private synchronized HttpClient client() {
        if (client == null) {
            // With HTTP/2, plain HTTP starts with an upgrade that some servers mishandle.
            HttpClient.Builder builder =
                    HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(Duration.ofSeconds(10));
            changes.accept(builder);
            client = builder.followRedirects(HttpClient.Redirect.NEVER).build();
        }
        return client;
    }

    /**
     * A body that goes out at most once. The JDK sends a GET again when a connection is closed on it, and does the same
     * for a POST if anything in the JVM has set {@code jdk.httpclient.enableAllMethodRetry}.
     */
    private record Once(BodyPublisher bytes, AtomicBoolean taken) implements BodyPublisher {
        /** Makes sure that it does not go out from now on, and tells whether it may have. */
        boolean close() {
            return taken.getAndSet(true);
        }

        @Override
        public long contentLength() {
            return bytes.contentLength();
        }

        @Override
        public void subscribe(Flow.Subscriber<? super ByteBuffer> subscriber) {
            if (!close()) {
                bytes.subscribe(subscriber);
                return;
            }
            try (SubmissionPublisher<ByteBuffer> failed = new SubmissionPublisher<>()) {
                failed.closeExceptionally(new IOException("the connection was closed"));
                failed.subscribe(subscriber);
            }
        }
    }
}
