package dev.coax.processor.read;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Finds annotations that take a constant from another file. When one changes, Gradle recompiles the annotated class but
 * not the converters that were generated from it.
 */
public final class BorrowedConstants extends TreePathScanner<@Nullable Void, Boolean> {
    private final Trees trees;
    private final Set<String> found = new TreeSet<>();

    private BorrowedConstants(Trees trees) {
        this.trees = trees;
    }

    /** Each such use in these classes, in words, if Gradle compiles them. */
    public static Set<String> in(Collection<? extends Element> roots, ProcessingEnvironment environment) {
        Trees trees = Javac.isUnderGradle(environment) ? Javac.trees(environment) : null;
        if (trees == null) {
            return Set.of();
        }
        BorrowedConstants scanner = new BorrowedConstants(trees);
        for (TypeElement root : ElementFilter.typesIn(roots)) {
            TreePath path = trees.getPath(root);
            // An integration's annotations reach only its own class, which Gradle does regenerate.
            boolean isIntegration = root.getAnnotationMirrors().stream()
                    .anyMatch(annotation -> MarkReader.nameOf(annotation).equals("dev.coax.Integration"));
            if (path != null
                    && !(isIntegration
                            && ElementFilter.typesIn(root.getEnclosedElements()).isEmpty())) {
                scanner.scan(path, false);
            }
        }
        return scanner.found;
    }

    @Override
    public @Nullable Void visitBlock(BlockTree block, Boolean inAnnotation) {
        return null;
    }

    @Override
    public @Nullable Void visitVariable(VariableTree variable, Boolean inAnnotation) {
        return scan(variable.getModifiers(), false);
    }

    @Override
    public @Nullable Void visitAnnotation(AnnotationTree annotation, Boolean inAnnotation) {
        Element type = trees.getElement(new TreePath(getCurrentPath(), annotation.getAnnotationType()));
        return type instanceof TypeElement named
                        && named.getQualifiedName().toString().startsWith("dev.coax.")
                ? scan(annotation.getArguments(), true)
                : null;
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree name, Boolean inAnnotation) {
        return check(inAnnotation);
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree name, Boolean inAnnotation) {
        return check(inAnnotation);
    }

    private @Nullable Void check(boolean inAnnotation) {
        TreePath use = getCurrentPath();
        if (inAnnotation
                && trees.getElement(use) instanceof VariableElement constant
                && constant.getConstantValue() != null) {
            TreePath declaration = trees.getPath(constant);
            boolean isOwn = declaration != null
                    && declaration.getCompilationUnit().equals(use.getCompilationUnit())
                    && ((VariableTree) declaration.getLeaf()).getInitializer() instanceof LiteralTree;
            if (!isOwn) {
                String file = use.getCompilationUnit().getSourceFile().getName();
                found.add(file.replaceAll(".*[/\\\\]", "") + " takes " + use.getLeaf());
            }
        }
        return null;
    }
}
