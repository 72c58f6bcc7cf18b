package dev.coax.processor.search.query.check;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Fold;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Scan;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The entities of a warehouse as queries see them: their scans, and their attributes as slots. */
final class Stores {
    private final Checker checker;
    private final Desk desk;

    Stores(Checker checker) {
        this.checker = checker;
        this.desk = checker.desk;
    }

    Thing.Stored scan(EntityType entity, String alias) {
        Scan scan = checker.entities.newScan(alias, entity.type, List.of(entity.source));
        Thing.Stored row = new Thing.Stored(
                scan, entity, "", alias, Type.declared(entity.type).with(Nullness.NON_NULL), Block.of(scan));
        scan.id.add(slot(row, entity.id));
        scan.keys.add(scan.id);
        return row;
    }

    private Expression.Slot slot(Thing.Stored holder, Attribute attribute) {
        Scan scan = holder.scan();
        Expression stored = new Expression.Stored(scan.table, attribute);
        return scan.slot(
                attribute.path,
                () -> desk.slot(join(scan.alias, attribute.path), stored.type(), attribute.isSecret),
                Map.of(holder.entity().name, stored));
    }

    private static String join(String holder, String name) {
        return holder.isEmpty() ? name : holder + "." + name;
    }

    Thing property(Thing.Stored holder, Property property) {
        String path = join(holder.path(), property.name());
        List<Attribute> parts = holder.entity().attributes.stream()
                .filter(each -> each.isIn(path))
                .toList();
        if (parts.isEmpty()) {
            return new Thing.Plain(Formulas.get(checker.results.value(holder), property));
        }
        if (parts.stream().allMatch(Attribute::isGap)) {
            throw new Refused(
                    Code.GAP,
                    "No source gives " + holder.entity() + "." + path,
                    "add it to the message of a source, add a source that has it, or leave it out of the query");
        }
        if (parts.getFirst().path.equals(path)) {
            return attribute(holder, parts.getFirst());
        }
        Type type = Formulas.get(new Expression.Literal(null, holder.type()), property)
                .type();
        return new Thing.Stored(
                holder.scan(), holder.entity(), path, join(holder.name(), property.name()), type, holder.owner());
    }

    private Thing attribute(Thing.Stored holder, Attribute attribute) {
        checker.read.add(attribute);
        String name = join(holder.scan().alias, attribute.path);
        return switch (attribute.role) {
            case ID, VALUE -> new Thing.Plain(slot(holder, attribute));
            case LINK ->
                new Thing.Reference(
                        attribute.linked(),
                        List.of(slot(holder, attribute)),
                        attribute.type.nullness(),
                        name,
                        holder.owner());
            case MANY -> new Thing.Many(name, () -> elements(holder, attribute, name));
        };
    }

    private Thing.Table elements(Thing.Stored owner, Attribute collection, String name) {
        EntityType pairs = Objects.requireNonNull(desk.stored.get(owner.entity().pairsOf(collection)));
        Thing.Stored pair = scan(pairs, name);
        Block block = pair.owner();
        block.require(Formulas.equal(
                slot(pair, pairs.attribute(EntityType.OWNER).orElseThrow()),
                owner.scan().id.getFirst()));
        block.order.add(new Block.Ordering(pair.scan().id.getFirst(), false, true));
        Expression element = slot(pair, pairs.attribute(EntityType.ELEMENT).orElseThrow());
        return new Thing.Table(
                block, new Thing.Reference(collection.linked(), List.of(element), Nullness.NON_NULL, name, block));
    }

    /** The values and links that an embedded value holds. */
    List<Expression> leaves(Thing.Stored value) {
        List<Attribute> parts = value.entity().attributes.stream()
                .filter(each -> each.isIn(value.path()) && !each.isGap())
                .toList();
        checker.read.addAll(parts);
        return parts.stream()
                .map(part -> part.role == Attribute.Role.MANY
                        ? checker.things.nested(Fold.LIST, ids(value, part), part.path, Type.OBJECT)
                        : slot(value, part))
                .toList();
    }

    private Block ids(Thing.Stored holder, Attribute collection) {
        Thing.Table table = elements(holder, collection, collection.path);
        table.block().outputs.addAll(checker.things.id(table.row()));
        return table.block();
    }

    /** An embedded value is absent where all its parts are. */
    Expression isNull(Thing.Stored value) {
        return value.isRow()
                ? Formulas.FALSE
                : Formulas.and(leaves(value).stream().map(Formulas::isNull).toList());
    }
}
