package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.MediatorPlan;
import dev.coax.processor.model.query.Source;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.model.warehouse.Lander;
import dev.coax.processor.model.warehouse.Layout;
import dev.coax.processor.model.warehouse.SecretIds;
import dev.coax.processor.model.warehouse.ViewPlan;
import dev.coax.processor.model.warehouse.WarehousePlan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the methods that describe a warehouse to its engine, one for each type, lander and view. */
final class SchemaMethods {
    private static final ClassName SCHEMA = Support.warehouse("Schema");

    private final Unit unit;
    private final WarehousePlan plan;
    private final String schema;

    SchemaMethods(Unit unit, WarehousePlan plan) {
        this.unit = unit;
        this.plan = plan;
        schema = unit.variables.lasting(SchemaMethods.class, "schema");
    }

    /** The name of the method that gives the whole schema. */
    String schema() {
        return unit.method(SchemaMethods.class, List.of("schema"), name -> {
            Body body = new Body(unit);
            body.add("$1T $2L = new $1T()", SCHEMA, schema);
            plan.entities()
                    .forEach(entity ->
                            step(body, entity, "declare", entity.name, (own, values) -> kind(own, values, entity)));
            plan.landing()
                    .landers()
                    .forEach(lander -> step(
                            body, lander.name(), "land", lander.name(), (own, values) -> lander(own, values, lander)));
            plan.mediator()
                    .sources()
                    .forEach(source -> step(
                            body,
                            source.method(),
                            "read",
                            source.name(),
                            (own, values) -> source(own, values, source)));
            plan.rules()
                    .forEach(rule -> body.add(
                            "$L.rule(new $T($S, $S, $L, $L, $L, $L, $L))",
                            schema,
                            Support.warehouse("Rule"),
                            rule.entity().name,
                            rule.text(),
                            rule.isForRecords(),
                            rule.isLocal(),
                            texts(rule.reads()),
                            texts(rule.shown()),
                            search("brokenIn", rule.entity().name, rule.broken())));
            plan.views()
                    .forEach(view -> step(
                            body,
                            view.method(),
                            "define",
                            view.method().name(),
                            (own, values) -> view(own, values, view)));
            body.add("return $L", schema);
            return MethodSpec.methodBuilder(name)
                    .addModifiers(Modifier.PRIVATE)
                    .returns(SCHEMA)
                    .addCode(body.build().block())
                    .build();
        });
    }

    private static List<String> names(String verb, String subject) {
        return List.of(verb + Spelling.capitalize(QueryValues.identifier(subject)));
    }

    private void step(Body caller, Object key, String verb, String subject, BiConsumer<Body, QueryValues> write) {
        String method = unit.method(List.of(verb, key), names(verb, subject), name -> {
            Body body = new Body(unit);
            write.accept(body, new QueryValues(unit, body, ""));
            return MethodSpec.methodBuilder(name)
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(SCHEMA, schema)
                    .addCode(body.build().block())
                    .build();
        });
        caller.add("$L($L)", method, schema);
    }

    /** The parameter from which such a method reads the entities. */
    static String shelves(Unit unit) {
        return unit.variables.lasting(SCHEMA, "shelves");
    }

    /** A reference to a method that runs the query. */
    private Snippet search(String verb, String subject, MediatorPlan.Query query) {
        String shelves = shelves(unit);
        return Snippet.of(
                "this::$L",
                unit.method(
                        new Object(),
                        names(verb, subject),
                        name -> MediatorClass.planned(
                                MethodSpec.methodBuilder(name)
                                        .addModifiers(Modifier.PRIVATE)
                                        .addParameter(Support.warehouse("Shelves"), shelves)
                                        .returns(ParameterizedTypeName.get(
                                                ClassName.get(Stream.class), TypeName.get(Object[].class))),
                                query,
                                new QueryMethod(
                                        unit,
                                        plan.mediator().mediator() + "."
                                                + query.method().name(),
                                        Snippet.of("$L", shelves)))));
    }

    private static Snippet texts(List<String> texts) {
        return Snippet.of("$T.of($L)", List.class, Snippet.texts(texts));
    }

    private static void statement(Body body, Snippet start, List<Snippet> calls) {
        body.raw(Snippet.of("$L;\n", QueryMethod.chain(start, calls)));
    }

    private static Snippet reader(QueryValues values, Expression value, Type message) {
        return Snippet.of("source -> $L", values.inMessage(value, message));
    }

    private void kind(Body body, QueryValues values, EntityType entity) {
        if (entity.isPairs) {
            List<String> ends = entity.given(Attribute.Role.LINK).stream()
                    .map(link -> plan.entity(link.linked()).name)
                    .toList();
            body.add(
                    "$L.pairs($S, $L)$L",
                    schema,
                    entity.name,
                    Snippet.texts(ends),
                    entity.isSet ? ".withoutRepeats()" : "");
        } else {
            List<Snippet> calls = new ArrayList<>();
            Stream.of(Attribute.Role.VALUE, Attribute.Role.LINK)
                    .flatMap(role -> entity.given(role).stream())
                    .forEach(attribute -> calls.add(attribute(values, attribute)));
            entity.keys.stream()
                    .filter(EntityType.Key::isGiven)
                    .forEach(key -> calls.add(Snippet.of(
                            "key($L)",
                            Snippet.texts(key.parts().stream()
                                    .map(EntityType.Part::cell)
                                    .toList()))));
            entity.unique.forEach(key -> calls.add(Snippet.of(
                    "unique($L)",
                    Snippet.texts(key.parts().stream()
                            .map(part -> part.attribute().path)
                            .toList()))));
            statement(
                    body, Snippet.of("$L.kind($S, $T.class)", schema, entity.name, unit.className(entity.type)), calls);
        }
        Layout layout = entity.layout;
        if (layout == null) {
            body.add("$L.kind($S).noTable($S)", schema, entity.name, entity.whyNoTable);
        } else {
            statement(
                    body,
                    Snippet.of("$L.kind($S).table($S)", schema, entity.name, layout.table()),
                    columns(values, layout, entity.source.message()));
        }
    }

    private Snippet attribute(QueryValues values, Attribute attribute) {
        Snippet.Builder code = new Snippet.Builder();
        code.add(
                attribute.target == null
                        ? Snippet.of("value($S)", attribute.path)
                        : Snippet.of("link($S, $S)", attribute.path, plan.entity(attribute.linked()).name));
        code.add(attribute.isRequired() ? ".required()" : "").add(attribute.isSecret ? ".secret()" : "");
        attribute.neededBy().ifPresent(holder -> code.add(".neededBy($S)", holder));
        Attribute.Policy policy = attribute.policy;
        if (policy != null) {
            code.add(".settled(new $T()", Support.warehouse("Policy"));
            if (!policy.ranks().isEmpty()) {
                code.add(
                        ".prefer($L)",
                        policy.ranks().stream().map(String::valueOf).collect(Collectors.joining(", ")));
            }
            if (policy.clock() != null) {
                code.add(".newest($S)", policy.clock().path);
            }
            if (policy.function() != null) {
                code.add(
                        ".by(source -> $L)",
                        values.concealing(attribute.isSecret).inMessage(policy.function(), Type.OBJECT));
            }
            code.add(")");
        }
        return code.build();
    }

    private List<Snippet> columns(QueryValues values, Layout layout, Type message) {
        return columns(values, layout, message, false);
    }

    private List<Snippet> columns(QueryValues values, Layout layout, Type message, boolean isSecret) {
        List<Snippet> calls = new ArrayList<>();
        for (Layout.Column column : layout.columns()) {
            String options = (column.isKey() ? ".key()" : column.isRequired() ? ".required()" : "")
                    + (isSecret || column.value().isSensitive() ? ".secret()" : "");
            calls.add(Snippet.of(
                    "add($S, $T.$L, $L)$L",
                    column.name(),
                    Support.row("ColumnType"),
                    column.carrier(),
                    reader(values.concealing(false), column.value(), message),
                    options));
        }
        layout.references()
                .forEach(each ->
                        calls.add(Snippet.of("references($S, $L)", each.table(), Snippet.texts(each.columns()))));
        for (Layout.Child child : layout.children()) {
            Snippet start = Snippet.of(
                    "$T.ofElements($S)",
                    Support.warehouse("Columns"),
                    child.layout().table());
            calls.add(QueryMethod.tall(
                    "child",
                    Snippet.of("$S", child.position()),
                    reader(values, child.collection(), message),
                    QueryMethod.chain(start, columns(values, child.layout(), Type.OBJECT, child.isSecret()))));
        }
        return calls;
    }

    private void lander(Body body, QueryValues values, Lander lander) {
        List<Snippet> calls = new ArrayList<>();
        for (Lander.Part part : lander.parts()) {
            if (isOfMissingKey(lander.entity(), part)) {
                continue;
            }
            boolean isId = part.role() == Lander.Role.ID || part.role().readsIds();
            boolean isSecret = part.role() == Lander.Role.VALUE
                    && lander.entity().attributes.stream()
                            .anyMatch(each ->
                                    each.isSecret && part.names().getFirst().endsWith("(" + each.path + ")"));
            calls.add(Snippet.of(
                    "$L($L, $L)$L",
                    part.role().method,
                    Snippet.texts(part.names()),
                    reader(values.concealing(isSecret), part.value(), lander.input()),
                    isId && new SecretIds(plan.landing().landers()).includes(lander, part) ? ".secret()" : ""));
        }
        if (plan.landing().shared().contains(lander.name())) {
            calls.add(Snippet.of("shared()"));
        }
        statement(
                body,
                Snippet.of(
                        "$L.<$T>lander($S, $S)",
                        schema,
                        unit.type(lander.input()),
                        lander.name(),
                        lander.entity().name),
                calls);
    }

    private static boolean isOfMissingKey(EntityType entity, Lander.Part part) {
        String name = part.names().getFirst();
        return part.role() == Lander.Role.VALUE
                && entity.attribute(name).isEmpty()
                && entity.keys.stream()
                        .filter(EntityType.Key::isGiven)
                        .flatMap(key -> key.parts().stream())
                        .noneMatch(each -> each.cell().equals(name));
    }

    private void source(Body body, QueryValues values, Source source) {
        List<Snippet> calls = plan.landing().roots().stream()
                .filter(root -> root.lander().source().equals(source))
                .map(root -> Snippet.of(
                        "lands($S, $L)", root.lander().name(), reader(values, root.value(), source.message())))
                .toList();
        boolean hasSecrets = plan.entities().stream()
                .flatMap(entity -> entity.attributes.stream())
                .anyMatch(each -> each.isSecret && each.sources.contains(source.name()));
        statement(
                body,
                Snippet.of("$1L.source($2S, this.$2L)$3L", schema, source.name(), hasSecrets ? ".secret()" : ""),
                calls);
    }

    private void view(Body body, QueryValues values, ViewPlan view) {
        String name = view.method().name();
        List<Snippet> calls = new ArrayList<>();
        calls.add(Snippet.of(
                "reads($L)",
                Snippet.texts(view.reads().stream().map(entity -> entity.name).toList())));
        for (ViewPlan.Join join : view.joins()) {
            Stream<Snippet> tables = join.tables().stream()
                    .map(table -> Snippet.of(
                            "new $T($S, $S, $L)",
                            Support.warehouse("View").nestedClass("Table"),
                            table.alias(),
                            table.entity().name,
                            table.own() == null
                                    ? "null"
                                    : search("candidatesFor", name + " " + table.alias(), table.own())));
            calls.add(QueryMethod.tall(
                    "join",
                    Stream.concat(Stream.of(search("joinOf", name, join.query())), tables)
                            .toArray(Snippet[]::new)));
        }
        MediatorPlan.Query noting = view.sql().noting();
        calls.add(Snippet.of(
                "sql(this::$L, $L)",
                unit.method(new Object(), names("sqlOf", name), method -> SqlMethod.write(method, view.sql())),
                noting == null ? "null" : search("notesOf", name, noting)));
        calls.add(Snippet.of("columns()"));
        calls.addAll(columns(values, view.layout(), view.row()));
        statement(
                body,
                Snippet.of(
                        "$L.<$T>view($S, $S, $L)",
                        schema,
                        unit.type(view.row()),
                        name,
                        view.layout().table(),
                        search("rowsOf", name, view.query())),
                calls);
    }
}
