package dev.coax.processor;

import com.google.auto.service.AutoService;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.plan.Diagnostic;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic.Kind;

/**
 * Says why a generated class is missing when no processor ran. javac ignores a processor that is only on
 * the class path, but it still starts the plugins there.
 */
@AutoService(Plugin.class)
public final class NotRunNotice implements Plugin {
    private static final Map<String, String> SUFFIXES = Map.of(
            "dev.coax.Coerces", "Coercions",
            "dev.coax.Integration", "Impl",
            "dev.coax.Connector", "Impl",
            "dev.coax.Migrations", "Impl",
            "dev.coax.Row", "Binding");

    /** The compiler calls this. */
    public NotRunNotice() {}

    @Override
    public String getName() {
        return "CoaxNotRun";
    }

    @Override
    public boolean autoStart() {
        return true;
    }

    @Override
    public void init(JavacTask task, String... arguments) {
        task.addTaskListener(new Listener(task));
    }

    private static final class Listener implements TaskListener {
        private final JavacTask task;
        private boolean isDone;

        Listener(JavacTask task) {
            this.task = task;
        }

        @Override
        public void started(TaskEvent event) {
            isDone |= event.getKind() == TaskEvent.Kind.ANNOTATION_PROCESSING;
        }

        @Override
        public void finished(TaskEvent event) {
            if (!isDone && event.getKind() == TaskEvent.Kind.ENTER) {
                TreePath file = new TreePath(event.getCompilationUnit());
                event.getCompilationUnit().getTypeDecls().forEach(tree -> check(file, tree, ""));
            }
        }

        private void check(TreePath parent, Tree tree, String outer) {
            if (isDone || !(tree instanceof ClassTree declaration)) {
                return;
            }
            Trees trees = Trees.instance(task);
            TreePath path = new TreePath(parent, tree);
            String nested = outer + declaration.getSimpleName();
            if (trees.getElement(path) instanceof TypeElement type) {
                var elements = task.getElements();
                Name owner =
                        new Name(elements.getPackageOf(type).getQualifiedName().toString(), nested);
                for (AnnotationMirror annotation : type.getAnnotationMirrors()) {
                    String suffix = SUFFIXES.get(annotation.getAnnotationType().toString());
                    if (suffix != null
                            && !isDone
                            && elements.getTypeElement(owner.generated(suffix).qualified()) == null) {
                        // A build may turn processing off on purpose, and code that needs the class fails by itself.
                        trees.printMessage(
                                Kind.MANDATORY_WARNING, text(owner, suffix), tree, path.getCompilationUnit());
                        isDone = true;
                    }
                }
            }
            declaration.getMembers().forEach(member -> check(path, member, nested + '.'));
        }

        private static String text(Name owner, String suffix) {
            return Diagnostic.of(
                            Code.UNRESOLVED,
                            Site.of(owner),
                            "Cannot find " + owner.generated(suffix)
                                    + ", because no annotation processor ran; one that is only on the class path does not",
                            "put coax-processor on the processor path (annotationProcessorPaths in Maven), or pass -proc:full")
                    .text();
        }
    }
}
