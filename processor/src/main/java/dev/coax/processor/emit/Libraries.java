package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.coax.processor.model.Note;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.RuntimeNames;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Builtin;
import dev.coax.processor.model.plan.Step;
import java.time.Duration;
import java.util.Objects;

/** Writes the steps into and out of other libraries' value types, which the runtime cannot name. */
final class Libraries {
    static final ClassName PROTOBUFS = Support.className(RuntimeNames.of("convert", "Protobufs"));

    private static final ClassName XML_TEXT = Support.className(RuntimeNames.of("convert", "XmlText"));
    private static final ClassName DATATYPES = ClassName.get("javax.xml.datatype", "DatatypeFactory");
    private static final ClassName QNAME = ClassName.get("javax.xml.namespace", "QName");

    private final Unit unit;
    private final Body body;
    private final Step.Library step;

    private Libraries(Unit unit, Body body, Step.Library step) {
        this.unit = unit;
        this.body = body;
        this.step = step;
    }

    /** The step, on an input that is not null. */
    static Expr apply(Unit unit, Body body, Step.Library step, Expr input) {
        Expr.Presence presence =
                step.operation() == Builtin.VALUE && step.result().nullness() != Nullness.NON_NULL
                        ? Expr.Presence.MAYBE_NULL
                        : Expr.Presence.NEVER_NULL;
        return Expr.call(step.result(), presence, "$L", new Libraries(unit, body, step).code(body.repeatable(input)));
    }

    /** Before a chain that ends in this step: a nil element has no value to take along it, and must stay nil. */
    static void keepNil(Unit unit, Body body, Step last) {
        if (last instanceof Step.Library step && step.operation() == Builtin.RENAME_ELEMENT) {
            body.returnIf(
                    Snippet.of("source.getValue() == null"),
                    new Libraries(unit, body, step).element(Snippet.of("null")));
        }
    }

    private Snippet code(Expr input) {
        Snippet in = input.code();
        return switch (step.operation()) {
            case VALUE -> Snippet.of("$L.getValue()", in);
            case UNSIGNED_VALUE -> Snippet.of("$T.unsigned($L.getValue())", PROTOBUFS, in);
            case BYTES -> Snippet.of("$L.toByteArray()", in);
            case TIMESTAMP_TO_INSTANT -> Snippet.of("$1T.instant($2L.getSeconds(), $2L.getNanos())", PROTOBUFS, in);
            case MESSAGE_TO_DURATION -> Snippet.of("$1T.duration($2L.getSeconds(), $2L.getNanos())", PROTOBUFS, in);
            case TO_WRAPPER -> Snippet.of("$T.newBuilder().setValue($L).build()", result(), in);
            case TO_UNSIGNED_WRAPPER ->
                Snippet.of("$T.newBuilder().setValue($T.bits($L)).build()", result(), PROTOBUFS, in);
            case TO_BYTE_STRING -> Snippet.of("$T.copyFrom($L)", result(), in);
            case TO_TIMESTAMP -> secondsAndNanos(in, Snippet.of("$L.getNano()", in));
            case TO_DURATION_MESSAGE -> secondsAndNanos(in, Snippet.of("$T.nanos($L)", PROTOBUFS, in));
            case TO_ELEMENT -> element(in);
            case RENAME_ELEMENT -> {
                Expr element =
                        body.local("element", Expr.call(step.result(), Expr.Presence.NEVER_NULL, "$L", element(in)));
                body.add("$L.setNil(source.isNil())", element.code());
                yield element.code();
            }
            case CALENDAR_TEXT -> Snippet.of("$L.toXMLFormat()", in);
            case CALENDAR_ISO ->
                step.option() == null
                        ? Snippet.of("$T.time($L.toXMLFormat())", XML_TEXT, in)
                        : Snippet.of("$T.time($L.toXMLFormat(), $S)", XML_TEXT, in, step.option());
            case TEXT_TO_CALENDAR -> calendar(in);
            case ISO_TO_CALENDAR -> Snippet.of("$L.newXMLGregorianCalendar($T.time($L))", datatypes(), XML_TEXT, in);
            case FROM_XML_DURATION ->
                step.result().is(String.class)
                        ? Snippet.of("$L.toString()", in)
                        : Snippet.of(
                                "$T.$L($L.toString())",
                                XML_TEXT,
                                step.result().is(Duration.class) ? "duration" : "period",
                                in);
            case TO_XML_DURATION ->
                input.type().is(String.class)
                        ? Snippet.of("$L.newDuration($L.strip())", datatypes(), in)
                        : Snippet.of("$L.newDuration($T.of($L))", datatypes(), XML_TEXT, in);
            case IMMUTABLE_COPY -> Snippet.of("$T.$L($L)", result(), step.option(), in);
        };
    }

    private ClassName result() {
        return unit.className(((Type.Declared) step.result()).name());
    }

    private Snippet secondsAndNanos(Snippet in, Snippet nanos) {
        return Snippet.of(
                "$T.newBuilder().setSeconds($T.seconds($L)).setNanos($L).build()", result(), PROTOBUFS, in, nanos);
    }

    private Snippet calendar(Snippet text) {
        Snippet parsed = Snippet.of("$L.newXMLGregorianCalendar($L.strip())", datatypes(), text);
        if (!(((Type.Declared) step.result()).note() instanceof Note.XmlType declared)) {
            return parsed;
        }
        Expr calendar = body.local("calendar", Expr.call(step.result(), Expr.Presence.NEVER_NULL, "$L", parsed));
        return Snippet.of(
                "$1T.expect($2L, $2L.getXMLSchemaType().getLocalPart(), $3S)",
                XML_TEXT,
                calendar.code(),
                declared.name());
    }

    private Snippet element(Snippet value) {
        Type.Declared type = (Type.Declared) step.result();
        Note.XmlElement note = (Note.XmlElement) Objects.requireNonNull(type.note());
        String local = Objects.requireNonNull(note.name());
        String name = unit.constant(
                note,
                "ELEMENT_" + SourceNames.constant(local.replaceAll("[^A-Za-z0-9]", "_")),
                QNAME,
                Snippet.of("new $T($S, $S)", QNAME, note.namespace(), local));
        TypeName content = unit.type(type.arguments().getFirst());
        // The scope may be a superclass that this package cannot name.
        boolean scoped = unit.search.types().info(note.scope()).access().allows(note.scope(), unit.name.packageName());
        Snippet scope = scoped ? Snippet.of("$T.class", unit.className(note.scope())) : Snippet.of("null");
        return Snippet.of("new $T<$T>($L, $T.class, $L, $L)", result(), content, name, content, scope, value);
    }

    // The JDK's own factory, whatever the class path offers. It keeps no state.
    private String datatypes() {
        return unit.constant(DATATYPES, "DATATYPES", DATATYPES, Snippet.of("$T.newDefaultInstance()", DATATYPES));
    }
}
