package dev.coax.processor.search.rule;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.search.Attempt;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What {@code @Field} says of one pair's constants: on a goal, or on the constants of either enum. */
final class Renames {
    /** Stands for every name that nothing else takes. */
    private static final String OTHERS = "*";

    /** The target of each source name. */
    final Map<String, String> targets = new LinkedHashMap<>();

    /** The source's constants that are left without a target on purpose. */
    final Set<String> refused = new HashSet<>();

    private final Attempt attempt;
    private final Set<String> saidByGoal = new HashSet<>();

    Renames(Attempt attempt) {
        this.attempt = attempt;
        Declaration root = attempt.pair().root();
        for (Mark.Field field : root == null ? List.<Mark.Field>of() : root.propertyFields()) {
            ofGoal(field);
        }
        saidByGoal.addAll(targets.keySet());
        saidByGoal.addAll(refused);
        eachConstant(attempt.source(), attempt.target(), (constant, field) -> {
            if (field.ignore() && !saidByGoal.contains(constant)) {
                refused.add(constant);
            } else if (field.has("value") && !OTHERS.equals(field.get("value")) && !targets.containsKey(constant)) {
                // Of a constant's several names, the first is the one that is written.
                add(constant, Objects.requireNonNull(field.get("value")), field);
            }
        });
        Set<String> saidBySource = Set.copyOf(targets.keySet());
        eachConstant(attempt.target(), attempt.source(), (constant, field) -> {
            String name = field.get("value");
            if (name != null && !saidBySource.contains(name)) {
                add(name, constant, field);
            }
        });
    }

    /** Removes and gives the target of every name that nothing else takes. */
    @Nullable
    String takeFallback() {
        return targets.remove(OTHERS);
    }

    private void ofGoal(Mark.Field field) {
        String value = field.get("value");
        String target = field.get("target");
        if (value == null
                || field.given().size() != (field.ignore() ? 1 : 2)
                || (field.ignore() && !attempt.types().isEnum(attempt.source()))) {
            attempt.report(Failure.of(
                            Code.BAD_OPTION,
                            "Between constants, @Field pairs one name with another",
                            "write @Field(value = \"OLD\", target = \"NEW\"), or @Field(value = \"OLD\", ignore = true) to make that constant a problem")
                    .at(field.site()));
        } else if (target != null) {
            add(value, target, field);
        } else if (exists(attempt.source(), value, field)) {
            refused.add(value);
        }
    }

    private void add(String from, String to, Mark.Field field) {
        if (saidByGoal.contains(from)
                || !((from.equals(OTHERS) || exists(attempt.source(), from, field))
                        && exists(attempt.target(), to, field))) {
            return;
        }
        String earlier = targets.putIfAbsent(from, to);
        if (earlier != null && !earlier.equals(to)) {
            attempt.report(Failure.of(
                            Code.AMBIGUOUS_PROPERTY,
                            "'" + from + "' is given both " + earlier + " and " + to,
                            "keep one, or choose with a goal for this direction")
                    .at(field.site()));
        }
    }

    private boolean exists(Type type, String name, Mark.Field field) {
        List<String> constants = EnumRule.constants(attempt.types(), type);
        if (!attempt.types().isEnum(type) || constants.contains(name)) {
            return true;
        }
        attempt.report(Failure.of(
                        Code.BAD_PATH,
                        type + " has no constant '" + name + "'",
                        Spelling.nearest(name, constants)
                                .map(near -> "write '" + near + "'")
                                .orElse("name one or, if this @Field is for another type, say which with of = …"))
                .because("it has " + Spelling.list(constants))
                .at(field.site()));
        return false;
    }

    // An annotation with no "of" is for the types that its enum declares or, if that declares none, for all.
    private void eachConstant(Type type, Type other, BiConsumer<String, Mark.Field> action) {
        if (!(type instanceof Type.Declared own) || own.name().isJdk()) {
            return;
        }
        ClassInfo info = attempt.types().info(own.name());
        List<Type> declared = info.marks()
                .first(Mark.Coerces.class)
                .map(Mark.Coerces::counterparts)
                .orElse(List.of());
        boolean meant = declared.isEmpty() || declared.contains(other.plain());
        for (Member member : attempt.types().annotatedMembers(own.name())) {
            List<Mark.Field> all = member.kind() == Member.Kind.FIELD && member.isStatic()
                    ? member.marks().every(Mark.Field.class)
                    : List.of();
            List<Mark.Field> specific = all.stream()
                    .filter(field -> other.plain().equals(field.of()))
                    .toList();
            (specific.isEmpty() ? all.stream().filter(field -> meant && field.of() == null) : specific.stream())
                    .forEach(field -> action.accept(member.name(), field));
        }
    }
}
