package dev.coax.cli.generate.ontology;

import com.palantir.javapoet.CodeBlock;
import dev.coax.Connector;
import dev.coax.cli.generate.java.JavaTypes;
import dev.coax.cli.generate.java.SourceFile;
import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Model;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.io.Failure;
import dev.coax.jdbc.Database;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.Repository;
import java.util.List;
import java.util.function.Consumer;

/** Writes the connector over the messages that are read from the input. */
final class ConnectorWriter {
    /** The most parameters that its constructor can have. */
    private static final int MOST_MESSAGES = 250;

    private final Naming naming;
    private final Model model;
    private final List<Model.Root> roots;

    ConnectorWriter(Naming naming, Consumer<String> notes) {
        this.naming = naming;
        model = naming.model();
        List<Model.Root> all = model.roots();
        if (all.size() > MOST_MESSAGES && all.stream().anyMatch(this::isTable)) {
            throw new Failure("A connector takes at most " + MOST_MESSAGES + " tables, and there are " + all.size()
                    + ". Choose some with --table.");
        }
        List<Model.Root> identified = all.stream().filter(this::hasId).toList();
        roots = all.size() <= MOST_MESSAGES
                ? all
                : (identified.isEmpty() ? all : identified)
                        .stream().limit(MOST_MESSAGES).toList();
        if (roots.size() < all.size()) {
            notes.accept("A connector takes at most " + MOST_MESSAGES + " messages, so it has " + roots.size()
                    + " of the " + all.size() + ". The others convert without it.");
        }
    }

    boolean isEmpty() {
        return roots.isEmpty();
    }

    SourceFile write(JavaTypes messages, JavaTypes concepts, Relations relations) {
        String javaPackage = messages.javaPackage();
        String name = naming.claim(Names.type(javaPackage.substring(javaPackage.lastIndexOf('.') + 1)) + "Connector");
        var code = CodeBlock.builder()
                .add(
                        "/** The ontology's repositories. {@code $LImpl} takes one of each message, in this order. */\n",
                        name)
                .add("@$T(messages = {\n", Connector.class);
        roots.forEach(root -> code.add("    $L.class,\n", root.message()));
        code.add("})\npublic interface $L {", name);
        // The rows of a collection are read and written with their owner.
        List<Model.Root> offered = roots.stream()
                .filter(root -> relations.holdingOf(root.message()).isEmpty())
                .toList();
        List<String> methods = Names.properties(offered.stream()
                .map(root -> English.plural(naming.conceptOf(root.message())))
                .toList());
        for (int i = 0; i < methods.size(); i++) {
            Model.Root root = offered.get(i);
            code.add(
                    "\n    $T<$T> $L();\n",
                    repositoryOf(root),
                    concepts.named(naming.conceptOf(root.message())),
                    methods.get(i));
        }
        if (roots.stream().allMatch(this::isTable)) {
            code.add("\n    /** A connector over the tables of this database. */\n")
                    .add("    static $1L over($2T database) {\n        return new $1LImpl(", name, Database.class)
                    .add(roots.stream()
                            .map(root -> CodeBlock.of("\n                $L", root.reading()))
                            .collect(CodeBlock.joining(",")))
                    .add(");\n    }\n");
        }
        return SourceFile.of(messages.named(name), code.add("}\n").build());
    }

    private Class<?> repositoryOf(Model.Root root) {
        if (model.message(root.message()) instanceof Message.Row row && row.isView()) {
            return ReadRepository.class;
        }
        return hasId(root) ? IdRepository.class : Repository.class;
    }

    private boolean isTable(Model.Root root) {
        return model.message(root.message()) instanceof Message.Row row && row.table() != null;
    }

    private boolean hasId(Model.Root root) {
        return model.message(root.message()) instanceof Message.Struct struct
                && struct.properties().stream().anyMatch(Property::isId);
    }
}
