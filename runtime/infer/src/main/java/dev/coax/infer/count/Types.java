package dev.coax.infer.count;

import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import java.util.Collection;
import java.util.List;

/** Merges finished types, by way of the same tally that counts values. */
public final class Types {
    private final Limits limits;
    private final boolean keepsLabels;

    private Types(Limits limits, boolean keepsLabels) {
        this.limits = limits;
        this.keepsLabels = keepsLabels;
    }

    /** The type of all the values of these, in which addends with equal labels are one. */
    public static CountingType merge(Collection<CountingType> types, Limits limits) {
        return new Types(limits, true).sum(types);
    }

    /** The same values, with every label dropped. */
    public static CountingType byKind(CountingType type, Limits limits) {
        return new Types(limits, false).sum(List.of(type));
    }

    private CountingType sum(Collection<CountingType> types) {
        Tally sum = new Tally();
        types.forEach(type -> sum.absorb(thaw(type, new Tally())));
        if (!limits.equals(Limits.NONE)) {
            sum.bound(limits);
        }
        return sum.freeze();
    }

    private <T extends Tally> T thaw(CountingType type, T into) {
        for (Addend addend : type.addends()) {
            switch (addend) {
                case Addend.Null nulls -> into.nulls += nulls.count();
                case Addend.Bool booleans -> {
                    into.trues += booleans.trues();
                    into.falses += booleans.count() - booleans.trues();
                }
                case Addend.Num numbers -> into.numbers = Numbers.of(numbers, limits.values());
                case Addend.Str texts -> into.texts = Texts.of(texts, limits.values());
                case Addend.Array arrays -> {
                    ArrayGroup group = new ArrayGroup(thaw(arrays.elements(), new Tally()));
                    group.add(arrays.count(), arrays.minLength(), arrays.maxLength());
                    add(into.arrays(), arrays.label(), arrays.coarsened(), group);
                }
                case Addend.Rec records -> {
                    RecordGroup group = new RecordGroup();
                    group.count = records.count();
                    records.fields().forEach((key, values) -> group.add(thaw(values, new Field(key))));
                    add(into.records(), records.label(), records.coarsened(), group);
                }
                case Addend.Dictionary maps -> {
                    RecordGroup group = new RecordGroup();
                    group.count = maps.count();
                    group.coarsened = maps.coarsened();
                    thaw(maps.values(), group.fold());
                    into.records().add("", group);
                }
            }
        }
        return into;
    }

    private <G extends Group<G>> void add(Groups<G> groups, String label, boolean coarsened, G group) {
        if (coarsened && keepsLabels) {
            groups.coarsen();
        }
        groups.add(keepsLabels ? label : "", group);
    }
}
