package dev.coax.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the processor refuses, what it leaves to JAXB, and awkward classes that it must still compile. */
class GeneratorTest {
    private static final String IMPORTS = """
            import dev.coax.*; import jakarta.xml.bind.*; import jakarta.xml.bind.annotation.*;
            import jakarta.xml.bind.annotation.adapters.*; import java.util.*;
            """;

    @TempDir
    Path folder;

    @Test
    void whatCannotBeBoundIsAnErrorAtItsPlace() throws IOException {
        String messages = compile("""
                @XmlMessages({M.class, String.class}) class M {
                    public java.time.LocalDate day;
                    @XmlAttribute public Twice attribute;
                    @XmlElement(name = "a b") public String spaced;
                    @XmlID public int id;
                    @XmlElementWrapper public String single;
                    public Point point; public Twice twice; public Both both;
                }
                record Point(int x) {}
                class Twice { public String a; @XmlElement(name = "a") public String b; }
                class Both { @XmlValue public String a; public String b; }
                """);

        assertThat(messages.lines()
                        .filter(line -> line.contains("error:"))
                        .map(line -> line.replaceAll(".*M.java:| error: \\[COAX402]", "")))
                .containsExactlyInAnyOrder(
                        "3: String cannot be an XML message: it is generic, or is no class with properties",
                        "4: M.day holds a LocalDate, which JAXB has no form for",
                        "5: M.attribute must be text, but holds a Twice",
                        "6: M.spaced has the name \"a b\", which XML does not allow",
                        "7: M.id is an @XmlID, but not text",
                        "8: M.single has @XmlElementWrapper, but no repeated element",
                        "11: Point has no constructor without arguments, so JAXB's rules cannot make one",
                        "12: Twice has two properties for a: a and b",
                        "13: Both has both an @XmlValue and elements");
    }

    @Test
    void awkwardClassesCompileCleanlyAndRoundTrip() throws Exception {
        String wide = IntStream.range(0, 700)
                .mapToObj(i -> "private Integer p" + i + ";")
                .collect(Collectors.joining());
        assertThat(compile("""
                @XmlMessages @XmlAccessorType(XmlAccessType.FIELD) class M {
                    String type, members, fallback, in, target;
                    @XmlElement(name = "é", defaultValue = "\\"$L*/\\n") String $odd;
                    @XmlElement(type = Impl.class) Face face;
                    @XmlElement(type = Impl.class) List<? extends Face> faces;
                    @XmlJavaTypeAdapter(value = Cents.class, type = long.class) long cents;
                    @XmlJavaTypeAdapter(Pairs.class) HashMap<String, String> pairs;
                    SortedSet<String> sorted = Collections.emptySortedSet();
                    List<String> listed = List.of();
                    private final int fixed = Integer.parseInt("0");
                    Part part; Box<String> box; Secret secret; Shape shape; Wide wide;
                }
                interface Face {}
                @XmlType(factoryMethod = "make") class Impl implements Face {
                    Impl(int a) {}
                    private static Impl make() { return new Impl(1); }
                }
                class Cents extends XmlAdapter<String, Long> {
                    public Long unmarshal(String text) { return Long.valueOf(text.substring(1)); }
                    public String marshal(Long value) { return "c" + value; }
                }
                class Pairs extends XmlAdapter<Part, Map<String, String>> {
                    public Map<String, String> unmarshal(Part part) { return new HashMap<>(Map.of("k", part.getA())); }
                    public Part marshal(Map<String, String> map) { Part p = new Part(); p.setA(map.get("k")); return p; }
                }
                class Part {
                    private String a;
                    public String getA() { return a; }
                    public void setA(String a) { this.a = a; }
                    public void setA(Integer a) {}
                }
                class Box<T> { public T item; }
                class Secret { @XmlElement private Inner inner; private static class Inner { public int n; } }
                sealed abstract class Shape permits Circle {}
                final class Circle extends Shape { public double r; }
                @XmlAccessorType(XmlAccessType.FIELD) class Wide { %s }
                """.formatted(wide))).isEmpty();
        String content =
                "<in>i</in><é>x</é><face/><faces/><cents>c5</cents><pairs><a>v</a></pairs><sorted>s</sorted><listed>l</listed><fixed>4</fixed><part><a>b</a></part>";
        String rest = "<box/><secret><inner><n>1</n></inner></secret><shape " + Texts.XSI
                + " xsi:type='circle'><r>1.5</r></shape><wide><p699>9</p699></wide>";

        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            java.lang.reflect.Field constant = loader.loadClass("MXml").getField("INSTANCE");
            constant.setAccessible(true);
            XmlBinding<?> binding = (XmlBinding<?>) constant.get(null);

            assertThat(roundTrip(binding, "<m>" + content + rest + "</m>"))
                    .isEqualTo("<m>" + content + rest.replace('\'', '"') + "</m>");
            assertThat(Texts.problems(
                            binding,
                            "<m><cents>c1</cents><fixed>1</fixed><wide><p699>1</p699><p699>2</p699></wide></m>"))
                    .singleElement()
                    .asString()
                    .contains("wide.p699: The element is repeated");
        }
        assertThat(Files.readString(folder.resolve("coax-report.json"))
                        .lines()
                        .filter(line -> line.contains("jaxb-runtime")))
                .satisfiesExactly(
                        line -> assertThat(line).contains("Box", "because item has a type variable"),
                        line -> assertThat(line).contains("Secret", "because inner needs Secret.Inner"));
    }

    private static <T> String roundTrip(XmlBinding<T> binding, String xml) {
        return Texts.write(binding, Texts.read(binding, xml));
    }

    private String compile(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("M.java"), IMPORTS + source);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "-Xlint:all,-processing,-auxiliaryclass,-path",
                        "-encoding",
                        "UTF-8",
                        "-processor",
                        "dev.coax.processor.CoaxProcessor",
                        "-Acoax.report=" + folder,
                        "-d",
                        folder.toString(),
                        file.toString());
        return messages.toString(UTF_8);
    }
}
