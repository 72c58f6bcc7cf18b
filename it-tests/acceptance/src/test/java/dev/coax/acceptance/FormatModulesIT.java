package dev.coax.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder of all three formats, from a named module on the packaged jars. */
class FormatModulesIT {
    @TempDir
    Path folder;

    @Test
    void linksAcrossFormats() throws IOException, InterruptedException {
        Path module = Folders.write(folder.resolve("src/module-info.java"), """
                module app {
                    requires dev.coax.csv;
                    requires dev.coax.json;
                    requires dev.coax.xml;
                    opens app to dev.coax.files, dev.coax.json, tools.jackson.databind;
                }
                """);
        Path main = Folders.write(folder.resolve("src/app/Main.java"), """
                package app;
                import dev.coax.*; import dev.coax.runtime.*; import dev.coax.files.*;
                import jakarta.xml.bind.annotation.*; import java.util.*;
                public class Main {
                    record City(String name, int people) {}
                    record Shop(String name, City city) {}
                    record Sale(Shop shop, java.time.LocalDate day) {}
                    @Row @Coerces(to = City.class, from = City.class) record CityRow(@Identifier Long id, String name, int people) {}
                    @Coerces(to = Shop.class, from = Shop.class) record ShopDto(@Identifier UUID id, String name, @Identifier(City.class) long cityId) {}
                    @XmlMessages @XmlRootElement(name = "sale") @Coerces(to = Sale.class, from = Sale.class)
                    static class SaleXml { @XmlAttribute @Identifier(Shop.class) String shopId; @XmlElement String day; }
                    @Connector(messages = {CityRow.class, ShopDto.class, SaleXml.class}) interface Trade { Repository<Sale> sales(); }
                    static Trade in(Folder folder) {
                        return new Main_TradeImpl(
                                folder.file("cities.csv", dev.coax.csv.Csv.of(Main_CityRowBinding.INSTANCE)),
                                folder.file("shops.jsonl.gz", dev.coax.json.Json.lines(ShopDto.class)),
                                folder.file("sales.xml", dev.coax.xml.Xml.elements(Main_SaleXmlXml.INSTANCE)));
                    }
                    public static void main(String[] arguments) {
                        Folder folder = Folder.create(java.nio.file.Path.of(arguments[0]));
                        for (String name : List.of("=A1", "B")) {
                            in(folder).sales().push(List.of(new Sale(new Shop("Kiosk", new City(name, 7)), java.time.LocalDate.EPOCH)));
                        }
                        in(folder).sales().pull().forEach(sale -> System.out.print(sale.shop().city().name() + " " + sale.day() + ";"));
                    }
                }
                """);
        List<Object> path = new ArrayList<>(Checkout.allJars());

        Compiler.Output app = Compiler.JAVAC.run(
                folder.resolve("app"),
                List.of(module, main),
                "-Xlint:all,-processing,-auxiliaryclass",
                "-processorpath",
                Checkout.processorJar(),
                "-p",
                Checkout.path(path));

        assertThat(app.ran().succeeded()).isEmpty();
        path.add(app.folder());
        assertThat(Jdk.run("java", "-p", Checkout.path(path), "-m", "app/app.Main", folder.resolve("data")))
                .isEqualTo("=A1 1970-01-01;B 1970-01-01;");
    }
}
