package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Pair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code XImpl}, for an interface {@code X} with {@code @Connector}: a constructor that wires the runtime. */
final class ConnectorClass {
    /** The compiler takes a chain of calls by recursion. */
    private static final int LONGEST_CHAIN = 100;

    private final Unit unit;
    private final ConnectorPlan plan;
    private final ConnectorParts parts;
    private final ConnectorFacts facts;
    private final Body body;
    private final String wiring;
    private final Map<Name, String> repositories = new HashMap<>();

    ConnectorClass(Unit unit, ConnectorPlan plan) {
        this.unit = unit;
        this.plan = plan;
        this.parts = new ConnectorParts(unit);
        this.facts = new ConnectorFacts(unit);
        this.body = new Body(unit);
        this.wiring = body.name("wiring");
    }

    void write(boolean sound) {
        ClassName supertype = unit.className(plan.connector());
        unit.spec()
                .addJavadoc("The repositories of {@link $T}, over those of its messages.\n", supertype)
                .addSuperinterface(supertype);
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC);
        for (ConnectorPlan.Parameter parameter : plan.parameters()) {
            String name = body.name(parameter.message().simple() + "s");
            repositories.put(parameter.message(), name);
            constructor.addParameter(typeOf(parameter), name);
        }
        if (!sound) {
            unit.spec().addMethod(constructor.build());
            IntegrationClass.unfinished(unit, unit.search.declarations().abstractMethods(plan.connector()).stream());
            return;
        }
        body.add("$1T $2L = new $1T()", Support.WIRING, wiring);
        plan.readers().forEach(this::reads);
        plan.writers().forEach(this::writes);
        for (ConnectorPlan.Exposed exposed : plan.repositories()) {
            body.add(
                    "this.$L = $L.repository($T.class)",
                    exposed.method().name(),
                    wiring,
                    unit.className(exposed.type()));
        }
        unit.spec().addMethod(constructor.addCode(body.build().block()).build());
        for (ConnectorPlan.Exposed exposed : plan.repositories()) {
            String name = unit.use(exposed.method());
            TypeName type = unit.type(exposed.method().type());
            unit.spec()
                    .addField(type, name, Modifier.PRIVATE, Modifier.FINAL)
                    .addMethod(MethodSpec.methodBuilder(name)
                            .addAnnotation(Override.class)
                            .addModifiers(Modifier.PUBLIC)
                            .returns(type)
                            .addStatement("return $L", name)
                            .build());
        }
    }

    private void reads(ConnectorPlan.Reader reader) {
        Wired wired = new Wired("read", reader.type(), reader.message(), reader.conversion());
        if (!reader.id().isEmpty()) {
            wired.add(".id($L)", parts.id(reader.message(), reader.id()));
        }
        for (ConnectorPlan.Incoming relation : reader.relations()) {
            Snippet head = Snippet.of("$S, $T.class", relation.name(), unit.className(relation.target()));
            if (relation.source() instanceof ConnectorPlan.Incoming.Linked linked) {
                wired.add(
                        ".link($L,$W$L)",
                        head,
                        parts.lister(reader.message(), relation.name(), linked.hops(), linked.id(), Type.STRING));
                if (linked.collection() != null) {
                    wired.add(".into($S)", linked.collection());
                }
            } else if (relation.source() instanceof ConnectorPlan.Incoming.Inverse inverse) {
                wired.add(".inverse($L,$W$L)", head, ownerLink(inverse.message(), inverse.owner()));
            } else if (relation.source() instanceof ConnectorPlan.Incoming.InverseOfMany many) {
                wired.add(
                        ".inverseOfMany($L,$W$T.class, $S,$W$L)",
                        head,
                        unit.className(many.message()),
                        many.link(),
                        parts.lister(
                                many.message(),
                                many.link(),
                                many.owners().hops(),
                                many.owners().id(),
                                Type.STRING));
            } else if (relation.source() instanceof ConnectorPlan.Incoming.Joined joined) {
                wired.add(
                        ".joined($L, $L,$W$L,$W$S,$W$L)",
                        head,
                        wired.repository(joined.message()),
                        ownerLink(joined.message(), joined.owner()),
                        joined.element().link().name(),
                        parts.id(joined.message(), joined.element().id()));
            }
            if (relation.late() != null) {
                wired.add("$L", parts.closer(reader, relation.late()));
            }
        }
        parts.starter(reader).ifPresent(starter -> wired.add(".startedBy($L)", starter));
        wired.calls.addAll(facts.of(reader.handling()));
        wired.finish();
    }

    private Snippet ownerLink(Name message, ConnectorPlan.LinkId link) {
        Snippet names = link.link().parts().stream()
                .map(part -> Snippet.of("$S", part.name()))
                .collect(Snippet.joining(", "));
        return Snippet.of(
                "$T.class,$W$T.of($L),$W$L", unit.className(message), List.class, names, parts.id(message, link.id()));
    }

    private void writes(ConnectorPlan.Writer writer) {
        Wired wired = new Wired("write", writer.type(), writer.message(), writer.conversion());
        if (!writer.id().isEmpty()) {
            wired.add(".withIds()");
            wired.add(".id($L)", parts.id(writer.message(), writer.id()));
        }
        if (!writer.watched().isEmpty()) {
            wired.add(".watching($L)", parts.watcher(writer));
        }
        for (ConnectorPlan.Outgoing relation : writer.relations()) {
            Snippet head = Snippet.of("$S, $T.class", relation.name(), unit.className(relation.target()));
            Snippet objects = parts.lister(
                    writer.type(), relation.name(), relation.hops(), List.of(), Type.declared(relation.target()));
            switch (relation.sink()) {
                case ConnectorPlan.Outgoing.Owned owned -> {
                    Snippet back = owned.backReference().isEmpty()
                            ? Snippet.of("")
                            : Snippet.of(",$W$L", parts.getter(relation.target(), owned.backReference()));
                    wired.add(".owns($L, $S,$W$L$L)", head, owned.link(), objects, back);
                }
                case ConnectorPlan.Outgoing.Listed listed -> {
                    Snippet owners = parts.lister(
                            relation.target(), "owners", listed.owners(), List.of(), Type.declared(writer.type()));
                    wired.add(".listedBy($L,$W$L,$W$L)", head, objects, owners);
                }
                case ConnectorPlan.Outgoing.Joined joined -> {
                    wired.add(
                            ".joins($L, $L,$W$L,$W$L)",
                            head,
                            wired.repository(joined.message()),
                            objects,
                            parts.joinRow(joined));
                    wired.add(
                            ".rows($T.class,$W$L,$W$L)",
                            unit.className(joined.message()),
                            parts.id(joined.message(), joined.owner().id()),
                            parts.id(joined.message(), joined.element().id()));
                }
                case ConnectorPlan.Outgoing.Linked linked -> {
                    wired.add(".link($L,$W$L)", head, objects);
                    wired.calls.add(facts.holding(linked));
                }
            }
        }
        wired.calls.addAll(facts.of(writer));
        wired.finish();
    }

    private TypeName typeOf(ConnectorPlan.Parameter parameter) {
        Type message = unit.search.types().info(parameter.message()).any();
        return unit.type(Type.declared(parameter.abilities().repository(), message));
    }

    /** One direction of one type. Each has a method of its own, because one could not hold a large connector's. */
    private final class Wired {
        final List<Snippet> calls = new ArrayList<>();

        private final String verb;
        private final Name type;
        private final Snippet start;
        private final Set<Name> messages = new HashSet<>();

        Wired(String verb, Name type, Name message, Pair conversion) {
            this.verb = verb;
            this.type = type;
            this.start = Snippet.of(
                    "$L.$Ls($T.class, $T.class, $L,$W$L)",
                    wiring,
                    verb,
                    unit.className(type),
                    unit.className(message),
                    repository(message),
                    parts.converter(conversion));
        }

        String repository(Name message) {
            messages.add(message);
            return Objects.requireNonNull(repositories.get(message));
        }

        void add(String format, Object... arguments) {
            calls.add(Snippet.of(format, arguments));
        }

        void finish() {
            List<ConnectorPlan.Parameter> used = plan.parameters().stream()
                    .filter(parameter -> messages.contains(parameter.message()))
                    .toList();
            String method = unit.method(this, List.of(verb + type.simple()), calls.size(), name -> {
                MethodSpec.Builder spec = MethodSpec.methodBuilder(name)
                        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                        .addParameter(Support.WIRING, wiring);
                used.forEach(parameter -> spec.addParameter(typeOf(parameter), repository(parameter.message())));
                return spec.addCode(statements().block()).build();
            });
            body.add(
                    "$L($L, $L)",
                    method,
                    wiring,
                    used.stream()
                            .map(parameter -> repository(parameter.message()))
                            .collect(Collectors.joining(", ")));
        }

        private Snippet statements() {
            Body own = new Body(unit);
            Snippet receiver = start;
            if (calls.size() > LONGEST_CHAIN) {
                receiver = Snippet.of("$L", body.name(verb + "s"));
                own.add("var $L = $L", receiver, start);
            }
            int done = 0;
            do {
                int end = Math.min(done + LONGEST_CHAIN, calls.size());
                own.add(
                        "$L",
                        Stream.concat(Stream.of(receiver), calls.subList(done, end).stream())
                                .collect(Snippet.joining("\n")));
                done = end;
            } while (done < calls.size());
            return own.build();
        }
    }
}
