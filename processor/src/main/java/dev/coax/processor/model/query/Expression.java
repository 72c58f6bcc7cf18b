package dev.coax.processor.model.query;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value of a query. Its type is boxed and never an {@code Optional}. A negation stands only on a condition that has no
 * opposite of its own.
 */
public sealed interface Expression {
    Type CONDITION = Type.declared(Boolean.class);
    Type WHOLE = Type.declared(Long.class);

    Type type();

    default List<Expression> arguments() {
        return List.of();
    }

    /** This expression and all inside it, other than those of nested queries. */
    default Stream<Expression> everyPart() {
        return Stream.concat(Stream.of(this), arguments().stream().flatMap(Expression::everyPart));
    }

    /** This expression, with the outermost parts replaced for which the function gives something. */
    default Expression replace(Function<Expression, @Nullable Expression> replacement) {
        Expression other = replacement.apply(this);
        if (other != null || !(this instanceof Apply apply)) {
            return other == null ? this : other;
        }
        List<Expression> replaced = apply.arguments().stream()
                .map(part -> part.replace(replacement))
                .toList();
        return replaced.equals(apply.arguments()) ? this : Formulas.apply(apply.operator(), replaced, apply.type());
    }

    /** Whether it is the same for every row. */
    default boolean isFixed() {
        return everyPart()
                .allMatch(part -> part instanceof Literal
                        || part instanceof Parsed
                        || part instanceof Parameter
                        || (part instanceof Apply apply
                                && !apply.operator().isRemote()
                                && !(apply.operator() instanceof Operator.Resolves)));
    }

    default boolean hasNested() {
        return everyPart().anyMatch(Nested.class::isInstance);
    }

    default boolean isSensitive() {
        return everyPart().anyMatch(part -> switch (part) {
            case Slot slot -> slot.isSecret();
            case Parameter parameter -> parameter.declared().marks().has(Mark.Sensitive.class);
            case Nested nested -> nested.block().outputs.stream().anyMatch(Expression::isSensitive);
            case Apply(Operator.Get get, List<Expression> _, Type _) ->
                get.property().isSensitive();
            case Apply(Operator.Convert convert, List<Expression> _, Type _) -> convert.isSecret();
            case Stored stored -> stored.attribute().isSecret;
            case Column column -> column.property().isSensitive();
            default -> false;
        });
    }

    /** A place in a row. Its uses may differ in nullness, as a left join makes them. */
    record Slot(int id, String name, Type type, boolean isSecret) implements Expression {
        public Slot with(Nullness nullness) {
            return new Slot(id, name, type.with(nullness), isSecret);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Slot slot && id == slot.id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    /** A parameter of the query's method. */
    record Parameter(Member.Parameter declared) implements Expression {
        @Override
        public Type type() {
            return Formulas.held(declared.type());
        }
    }

    /** Text, a {@code Long}, a {@code BigDecimal}, a boolean, null or, if the type is an enum, a constant's name. */
    record Literal(@Nullable Object value, Type type) implements Expression {}

    /**
     * Text that is read as another type.
     *
     * @param known what it reads as, unless only a user's function can tell
     */
    record Parsed(Value.Literal literal, @Nullable Object known, Type type) implements Expression {}

    /** The message of a table. */
    record Message(int table, Type type) implements Expression {}

    /** A property of a table's message. */
    record Column(int table, Property property) implements Expression {
        @Override
        public Type type() {
            return Formulas.held(property.type());
        }
    }

    /** An attribute of an entity in a warehouse. A link is the other entity's number. */
    record Stored(int table, Attribute attribute) implements Expression {
        @Override
        public Type type() {
            return attribute.role == Attribute.Role.LINK ? WHOLE.with(attribute.type.nullness()) : attribute.type;
        }
    }

    /** A column of a statement that stands as a table in another. */
    record Output(int table, int index, Type type) implements Expression {}

    /** A column of the row that a statement has given. */
    record Cell(int index, Type type) implements Expression {}

    /** A query inside another. Once it has run, its value is in the slot. */
    record Nested(Slot slot, Fold fold, Block block) implements Expression {
        @Override
        public Type type() {
            return slot.type();
        }
    }

    /** A statement inside another. */
    record Remote(Fold fold, Statement statement, Type type) implements Expression {}

    /** An operator and its arguments. */
    record Apply(Operator operator, List<Expression> arguments, Type type) implements Expression {
        public Expression first() {
            return arguments.getFirst();
        }

        public Expression last() {
            return arguments.getLast();
        }
    }
}
