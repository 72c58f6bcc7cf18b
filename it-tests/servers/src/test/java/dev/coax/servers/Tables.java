package dev.coax.servers;

import dev.coax.http.Api;
import dev.coax.http.Paging;
import dev.coax.jdbc.Database;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.row.RowBinding;
import java.net.URI;
import java.time.Duration;
import java.util.Locale;

/** A system that keeps each kind of row under its table's name, so that one connector serves a database and an API. */
interface Tables {
    <T> IdRepository<T> of(Class<T> type, RowBinding<T> binding);

    static Tables in(Database database) {
        return new Tables() {
            @Override
            public <T> IdRepository<T> of(Class<T> type, RowBinding<T> binding) {
                return database.table(binding);
            }
        };
    }

    static Tables in(Api jsonServer) {
        return new Tables() {
            @Override
            public <T> IdRepository<T> of(Class<T> type, RowBinding<T> binding) {
                String path = "/" + binding.layout().table().toLowerCase(Locale.ROOT);
                return jsonServer.resource(path, type).list(path + "?_page=1").getMany(path + "?_page=1&id={id*}", 100);
            }
        };
    }

    static Api jsonServer(URI url, int pageSize) {
        return patient(Api.at(url.toString())).paging(Paging.link().size("_limit", pageSize));
    }

    /** Tries often and soon, and gives up on a reply before {@link FaultProxy} sends a slow one. */
    static Api patient(Api api) {
        return api.timeout(Duration.ofSeconds(2)).retries(10).backoff(Duration.ofMillis(5), Duration.ofMillis(50));
    }
}
