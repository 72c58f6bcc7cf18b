package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Pair;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes {@code XImpl}, for an interface {@code X} with {@code @Connector}: a constructor that wires the runtime. */
final class ConnectorClass {
    private final Unit unit;
    private final ConnectorPlan plan;
    private final ConnectorParts parts;
    private final Body body;
    private final Map<Name, String> repositories = new HashMap<>();

    ConnectorClass(Unit unit, ConnectorPlan plan) {
        this.unit = unit;
        this.plan = plan;
        this.parts = new ConnectorParts(unit);
        this.body = new Body(unit);
    }

    void write(boolean sound) {
        ClassName supertype = unit.className(plan.connector());
        unit.spec()
                .addJavadoc("The repositories of {@link $T}, over those of its messages.\n", supertype)
                .addSuperinterface(supertype);
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC);
        String wiring = body.name("wiring");
        for (ConnectorPlan.Parameter parameter : plan.parameters()) {
            String name = body.name(parameter.message().simple() + "s");
            repositories.put(parameter.message(), name);
            Type message = unit.search.types().info(parameter.message()).any();
            constructor.addParameter(
                    unit.type(Type.declared(parameter.abilities().repository(), message)), name);
        }
        if (!sound) {
            unit.spec().addMethod(constructor.build());
            IntegrationClass.unfinished(unit, unit.search.declarations().abstractMethods(plan.connector()).stream());
            return;
        }
        body.add("$1T $2L = new $1T()", Support.WIRING, wiring);
        plan.readers().forEach(reader -> body.add("$L$L", wiring, reads(reader)));
        plan.writers().forEach(writer -> body.add("$L$L", wiring, writes(writer)));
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

    private Snippet reads(ConnectorPlan.Reader reader) {
        Snippet.Builder code = start("reads", reader.type(), reader.message(), reader.conversion());
        if (!reader.id().isEmpty()) {
            code.add("\n.id($L)", parts.id(reader.message(), reader.id()));
        }
        for (ConnectorPlan.Incoming relation : reader.relations()) {
            Snippet head = Snippet.of("$S, $T.class", relation.name(), unit.className(relation.target()));
            if (relation.source() instanceof ConnectorPlan.Incoming.Linked linked) {
                code.add(
                        "\n.link($L,$W$L)",
                        head,
                        parts.lister(reader.message(), relation.name(), linked.hops(), linked.id(), Type.STRING));
            } else if (relation.source() instanceof ConnectorPlan.Incoming.Inverse inverse) {
                code.add("\n.inverse($L,$W$L)", head, ownerLink(inverse.message(), inverse.owner()));
            } else if (relation.source() instanceof ConnectorPlan.Incoming.InverseOfMany many) {
                code.add(
                        "\n.inverseOfMany($L,$W$T.class, $S,$W$L)",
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
                code.add(
                        "\n.joined($L, $L,$W$L,$W$S,$W$L)",
                        head,
                        Objects.requireNonNull(repositories.get(joined.message())),
                        ownerLink(joined.message(), joined.owner()),
                        joined.element().link().name(),
                        parts.id(joined.message(), joined.element().id()));
            }
            if (relation.late() != null) {
                code.add("\n$L", parts.closer(reader, relation.late()));
            }
        }
        parts.starter(reader).ifPresent(starter -> code.add("\n.startedBy($L)", starter));
        return code.build();
    }

    private Snippet ownerLink(Name message, ConnectorPlan.LinkId link) {
        Snippet names = link.link().parts().stream()
                .map(part -> Snippet.of("$S", part.name()))
                .collect(Snippet.joining(", "));
        return Snippet.of(
                "$T.class,$W$T.of($L),$W$L", unit.className(message), List.class, names, parts.id(message, link.id()));
    }

    private Snippet writes(ConnectorPlan.Writer writer) {
        Snippet.Builder code = start("writes", writer.type(), writer.message(), writer.conversion());
        if (writer.hasId()) {
            code.add("\n.withIds()");
        }
        if (!writer.watched().isEmpty()) {
            code.add("\n.watching($L)", parts.watcher(writer));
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
                    code.add("\n.owns($L, $S,$W$L$L)", head, owned.link(), objects, back);
                }
                case ConnectorPlan.Outgoing.Listed listed -> {
                    Snippet owners = parts.lister(
                            relation.target(), "owners", listed.owners(), List.of(), Type.declared(writer.type()));
                    code.add("\n.listedBy($L,$W$L,$W$L)", head, objects, owners);
                }
                case ConnectorPlan.Outgoing.Joined joined ->
                    code.add(
                            "\n.joins($L, $L,$W$L,$W$L)",
                            head,
                            Objects.requireNonNull(repositories.get(joined.message())),
                            objects,
                            parts.joinRow(joined));
                default -> code.add("\n.link($L,$W$L)", head, objects);
            }
        }
        return code.build();
    }

    private Snippet.Builder start(String verb, Name type, Name message, Pair conversion) {
        return new Snippet.Builder()
                .add(
                        ".$L($T.class, $T.class, $L,$W$L)",
                        verb,
                        unit.className(type),
                        unit.className(message),
                        Objects.requireNonNull(repositories.get(message)),
                        parts.converter(conversion));
    }
}
