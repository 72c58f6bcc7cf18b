package dev.coax.http;

import static dev.coax.http.Items.all;
import static dev.coax.http.Server.ok;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EndlessPagesIT {
    @RegisterExtension
    final Server server = new Server();

    @Test
    void emptyPagesWithNewCursorsAreAnError() {
        server.answer(_ -> ok("{'next':" + server.sent.size() + ",'data':[]}"));
        assertThatThrownBy(() -> all(
                        Items.of(server.api().paging(Paging.cursor("c", "/next").at("/data")))))
                .hasMessage("GET /items, page 1001: 1000 pages in a row were empty");
    }
}
