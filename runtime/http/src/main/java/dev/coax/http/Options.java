package dev.coax.http;

import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** The settings of an {@link Api}. They are changed only in a fresh copy, which shares the state of the original. */
final class Options extends Copyable<Options> {
    final URI base;
    final Redaction redaction = new Redaction();
    Transport transport = new Transport(_ -> {});
    Consumer<HttpClient.Builder> client = _ -> {};
    Throttle throttle = new Throttle();
    Auth auth = Auth.NONE;
    Map<String, String> headers = Map.of();
    Duration timeout = Duration.ofSeconds(30);
    int retries = 5;
    Duration firstDelay = Duration.ofMillis(500);
    Duration longestDelay = Duration.ofMinutes(1);

    /** GitHub's limit is reset each hour. */
    Duration maxWait = Duration.ofMinutes(65);

    int concurrency = 1;
    int maxReplyBytes = 64 << 20;
    boolean writesForms;
    Duration overlap = Duration.ofMinutes(5);
    Duration keysKeptFor = Duration.ZERO;

    @Nullable
    String keyHeader;

    @Nullable
    Paging paging;

    @Nullable
    Consumer<JsonMapper.Builder> json;

    Options(URI base) {
        this.base = base;
    }
}
