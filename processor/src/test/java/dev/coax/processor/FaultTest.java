package dev.coax.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Locale;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** The processor inside a compiler that misbehaves. */
class FaultTest {
    private static final JavaFileObject SOURCE = JavaFileObjects.forSourceString("p.Types", """
            package p; import dev.coax.*;
            record A(int n, int m) {} record B(long n, long m) {} record Odd(long n, long m) {}
            record From(A first, A second) {} record To(B first, Odd second) {}
            @Integration interface First { To convert(From from); }
            @Integration interface Second { B convert(A a); }
            @Integration interface Third { B convert(A a); int missing(A a); }
            """);

    @Test
    void anExceptionIsAnErrorOnTheClassThatMetIt() {
        Compilation compilation = compile(new Host("p.Odd", new IllegalStateException("odd"), 1));

        assertThat(compilation)
                .hadErrorContaining("[COAX901] Coax failed on First: java.lang.IllegalStateException: odd")
                .inFile(SOURCE)
                .onLine(4);
        assertOnlyThirdFailedBesides(compilation);
    }

    @Test
    void anAnnotatedClassThatCannotBeReadFailsAlone() {
        Compilation compilation = compile(new Host("p.Second", new StackOverflowError(), 1));

        assertThat(compilation)
                .hadErrorContainingMatch("(?s)\\[COAX901] Coax failed on Second.*larger stack")
                .inFile(SOURCE)
                .onLine(5);
        assertOnlyThirdFailedBesides(compilation);
    }

    @Test
    void aClassThatIsBroughtTwiceIsWrittenOnce() {
        Compilation compilation = compile(new Host("", new IllegalStateException(), 2));

        assertThat(compilation).hadErrorCount(1);
        assertThat(compilation).hadErrorContaining("[COAX101]").inFile(SOURCE).onLine(6);
    }

    private static void assertOnlyThirdFailedBesides(Compilation compilation) {
        assertThat(compilation.errors())
                .map(error -> error.getMessage(Locale.ROOT).substring(0, 9))
                .containsExactlyInAnyOrder("[COAX901]", "[COAX101]");
    }

    private static Compilation compile(Host host) {
        return Compiler.javac().withProcessors(host).compile(SOURCE);
    }

    /** Runs Coax some times in each round, and throws when it asks about the broken class. */
    @SupportedAnnotationTypes("*")
    private static final class Host extends AbstractProcessor {
        private final CoaxProcessor coax = new CoaxProcessor();
        private final String broken;
        private final Throwable fault;
        private final int times;

        Host(String broken, Throwable fault, int times) {
            this.broken = broken;
            this.fault = fault;
            this.times = times;
        }

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public synchronized void init(ProcessingEnvironment real) {
            super.init(real);
            Elements elements = proxy(Elements.class, (self, method, arguments) -> {
                if (method.getName().equals("isDeprecated")
                        && arguments[0].toString().equals(broken)) {
                    throw fault;
                }
                return method.invoke(real.getElementUtils(), arguments);
            });
            coax.init(proxy(
                    ProcessingEnvironment.class,
                    (self, method, arguments) ->
                            method.getName().equals("getElementUtils") ? elements : method.invoke(real, arguments)));
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            for (int i = 0; i < times; i++) {
                coax.process(annotations, round);
            }
            return false;
        }

        private static <T> T proxy(Class<T> type, InvocationHandler handler) {
            return type.cast(Proxy.newProxyInstance(Host.class.getClassLoader(), new Class<?>[] {type}, handler));
        }
    }
}
