package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.RuntimeNames;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import java.util.Comparator;
import java.util.Optional;

/** Writes the filling of a collection that has no setter: by its holder's own adder, or else through its getter. */
final class Refills {
    private static final ClassName LIVE = Support.className(RuntimeNames.of("convert", "LiveCollections"));

    private Refills() {}

    static Snippet of(Unit unit, String receiver, Property slot, Expr value) {
        Member getter = slot.member();
        Snippet live = Snippet.of(getter.kind() == Member.Kind.FIELD ? "$L.$L" : "$L.$L()", receiver, unit.use(getter));
        Optional<Member> adder = forOne(unit, slot, "add");
        if (adder.isEmpty()) {
            return Snippet.of(
                    "$1T.confirm($1T.refill($2L, $3L, $4S),$W$2L, $4S)", LIVE, live, value.code(), slot.name());
        }
        Snippet remover = forOne(unit, slot, "remove")
                .map(method -> Snippet.of("$L::$L", receiver, unit.use(method)))
                .orElse(Snippet.of("null"));
        return Snippet.of(
                "$1T.confirmSize($1T.refillBy($2L, $3L, $4L::$5L,$W$6L),$W$2L, $7S)",
                LIVE,
                live,
                remover,
                receiver,
                unit.use(adder.get()),
                value.code(),
                slot.name());
    }

    /** The method such as {@code addLine} that takes one element of {@code lines}. */
    private static Optional<Member> forOne(Unit unit, Property slot, String verb) {
        Optional<Type> element = unit.search.types().elementOf(slot.type()).map(Type::plain);
        String plural = Spelling.fold(slot.name());
        return unit.search.types().declaredMembers(slot.member().owner()).stream()
                .filter(m -> m.isInstanceMethod(1)
                        && Spelling.hasPrefix(m.name(), verb)
                        && !m.overloaded()
                        && m.checked() == Member.Checked.NONE)
                .filter(m -> m.isAccessibleFrom(unit.name.packageName())
                        && element.equals(
                                Optional.of(m.parameters().getFirst().type().plain())))
                .filter(m -> Link.plurals(Spelling.fold(m.name().substring(verb.length())))
                        .contains(plural))
                .min(Comparator.comparing(Member::name));
    }
}
