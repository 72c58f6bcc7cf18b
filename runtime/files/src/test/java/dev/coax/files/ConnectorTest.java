package dev.coax.files;

import static dev.coax.files.Checks.all;
import static dev.coax.files.Checks.namesIn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.coax.files.Shop.Customer;
import dev.coax.files.Shop.CustomerLine;
import dev.coax.files.Shop.Item;
import dev.coax.files.Shop.Order;
import dev.coax.runtime.Transfer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectorTest {
    private static final LocalDate DAY = LocalDate.of(2024, 2, 29);

    @TempDir
    Path from;

    @TempDir
    Path to;

    @Test
    void linksAcrossFilesInBothDirections() {
        Customer ada = new Customer("Ada");
        List<Order> orders =
                List.of(new Order(ada, DAY, List.of(new Item("pen"), new Item("ink"))), new Order(ada, DAY, List.of()));
        Shop.in(Folder.at(from)).orders().push(orders);
        assertThat(from.resolve("orders")).hasContent("1|1|2024-02-29\n2|1|2024-02-29\n");
        List<Order> read = all(Shop.in(Folder.at(from)).orders());
        assertThat(read).isEqualTo(orders);
        assertThat(read.get(0).customer()).isSameAs(read.get(1).customer());
    }

    @Test
    void leavesAFolderThatReadsBackWhenSomeFilesGetNothing() {
        Shop.in(Folder.at(from)).customers().push(List.of(new Customer("Ada")));
        assertThat(all(Shop.in(Folder.at(from)).orders())).isEmpty();
    }

    @Test
    void namesTheFileAndLineOfEachProblem() throws IOException {
        write("1|Ada\n", "a|1|2024-02-29\nb|9|2024-02-29\nc|1|soon\n", "a|pen\n");
        assertThatThrownBy(() -> all(Shop.in(Folder.at(from)).orders()))
                .hasMessageContaining(
                        from.resolve("orders") + ", line 2, CUSTOMERID: \"9\" is not the id of any Customer")
                .hasMessageContaining(from.resolve("orders") + ", line 3, PLACED: \"soon\"");
        write("1|Ada\n", "a|1|2024-02-29\n", "a|pen\nz|ink\n");
        assertThatThrownBy(() -> all(Shop.in(Folder.at(from)).orders()))
                .hasMessageStartingWith(from.resolve("items.gz") + ", line 2, ORDERID: \"z\"");
        write("1|Ada\n1|Bob\n", "a|1|2024-02-29\n", "");
        assertThatThrownBy(() -> all(Shop.in(Folder.at(from)).orders()))
                .hasMessage(from.resolve("customers") + ", line 2: \"1\" is the id of more than one record");
    }

    @Test
    void transfersInOnePassOverEachFile() throws IOException {
        List<Order> orders = IntStream.range(0, 5_000)
                .mapToObj(i -> new Order(new Customer("c" + i), DAY, List.of(new Item("i" + i))))
                .toList();
        Shop.in(Folder.at(from)).orders().push(orders);
        Files.writeString(to.resolve("customers"), "1|Ada\n");
        Lines<CustomerLine> read = Shop.customerLines();
        Lines<CustomerLine> written = Shop.customerLines();
        Transfer.of(shop(from, read).orders(), shop(to, written).orders()).run();
        assertThat(all(Shop.in(Folder.at(to)).orders())).isEqualTo(orders);
        assertThat(read.scans).hasValue(1);
        assertThat(written.merges).hasValue(1);
    }

    @Test
    void writesNothingIfATransferFailsAndAllOfItWhenRunAgain() throws IOException {
        write("1|Ada\n", "a|1|2024-02-29\nb|1|2024-03-01\n", "a|pen\n");
        Shop source = Shop.in(Folder.at(from));
        Transfer transfer =
                Transfer.of(source.orders(), Shop.in(Folder.at(to)).orders()).inBatchesOf(1);
        Transfer failing = transfer.onProgress(counts -> {
            if (counts.of(Order.class) == 2) {
                throw new IllegalStateException("stop");
            }
        });
        assertThatThrownBy(failing::run).hasMessage("stop");
        assertThat(namesIn(to)).isEmpty();
        assertThat(transfer.run().total()).isEqualTo(4);
        assertThat(all(Shop.in(Folder.at(to)).orders())).isEqualTo(all(source.orders()));
    }

    private static Shop shop(Path folder, Lines<CustomerLine> customers) {
        return new ShopImpl(
                customers.file(folder.resolve("customers")),
                Shop.orderLines().file(folder.resolve("orders")),
                Shop.itemLines().file(folder.resolve("items.gz")));
    }

    private void write(String customers, String orders, String items) throws IOException {
        Files.writeString(from.resolve("customers"), customers);
        Files.writeString(from.resolve("orders"), orders);
        Files.write(from.resolve("items.gz"), Checks.gzip(items));
    }
}
