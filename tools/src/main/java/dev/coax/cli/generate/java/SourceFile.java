package dev.coax.cli.generate.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import java.nio.file.Path;

/** The text of one top-level type. */
public record SourceFile(ClassName type, String text) {
    private static final String START = "static {\n";
    private static final String END = "}\n}\n";

    /**
     * A file that holds a declaration exactly as it is laid out. JavaPoet would run a record's components together, so
     * it is given the declaration as the body of a class, and only finds the imports.
     *
     * @param constants those that the declaration uses, to import statically
     */
    public static SourceFile of(ClassName type, CodeBlock declaration, Enum<?>... constants) {
        var holder = TypeSpec.classBuilder(type).addStaticBlock(declaration).build();
        var file = JavaFile.builder(type.packageName(), holder).indent("").skipJavaLangImports(true);
        for (var constant : constants) {
            file.addStaticImport(constant);
        }
        var text = file.build().toString();
        var imports = text.substring(0, text.indexOf("\nclass ") + 1);
        return new SourceFile(
                type, imports + text.substring(text.indexOf(START) + START.length(), text.length() - END.length()));
    }

    /** Where it belongs under a root of sources. */
    public Path under(Path root) {
        return root.resolve(type.packageName().replace('.', '/')).resolve(type.simpleName() + ".java");
    }
}
