package dev.coax.jdbc;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.util.ServiceLoader;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Rows that cannot be bound. */
class RowDiagnosticsTest {
    @Test
    void aPropertyThatNoColumnCanHold() {
        fails("""
                record Point(int x, int y) {}
                @Row(table = "t") record Pin(String name,
                    Point place) {}
                """, "Point place", "No column can hold Pin.place (Point)", "add @Coerces functions");
    }

    @Test
    void aPropertyThatTwoColumnsCouldHold() {
        fails("""
                record Code(int a, int b) {
                  @Coerces static Code of(long n) { return new Code(0, 0); }
                  @Coerces static Code of(String text) { return new Code(0, 0); }
                }
                @Row record Pin(String name,
                    Code code) {}
                """, "Code code", "Pin.code could be stored as any of Long, String");
    }

    @Test
    void aPropertyWithNoGetter() {
        fails("""
                @Row(table = "t") class Pin {
                  public void setName(String name) {}
                }
                """, "setName", "Pin.name can be set, but not read", "give it a getter");
    }

    @Test
    void aRowWithNoProperties() {
        fails("@Row record Pin() {}", "record Pin", "no columns");
    }

    @Test
    void aGenericPropertyGivesNoFollowOnError() {
        Compilation compilation = Compiler.javac()
                .withProcessors(ServiceLoader.load(Processor.class))
                .compile(JavaFileObjects.forSourceString(
                        "p.Pin", "package p; @dev.coax.Row record Pin(Class<String> type) {}"));
        assertThat(compilation).hadErrorCount(1);
        assertThat(compilation).hadErrorContaining("Pin.type");
    }

    private static void fails(String types, String line, String... words) {
        JavaFileObject source = JavaFileObjects.forSourceString("p.Types", "package p; import dev.coax.*;\n" + types);
        Compilation compilation = Compiler.javac()
                .withProcessors(ServiceLoader.load(Processor.class))
                .compile(source);

        assertThat(compilation).hadErrorCount(1);
        assertThat(compilation).hadErrorContaining("[COAX401]").inFile(source).onLineContaining(line);
        for (String word : words) {
            assertThat(compilation).hadErrorContaining(word);
        }
    }
}
