import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Another processor, which generates a type that Coax needs and that has a conversion of its own. */
@SupportedAnnotationTypes("*")
public final class LaterWriter extends AbstractProcessor {
    private boolean isWritten;

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (!isWritten) {
            isWritten = true;
            try (Writer writer = processingEnv.getFiler().createSourceFile("rounds.Later").openWriter()) {
                writer.write("package rounds; @dev.coax.Coerces(to = Rounds.Text.class) record Later(int n, int m) {}");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return false;
    }
}
