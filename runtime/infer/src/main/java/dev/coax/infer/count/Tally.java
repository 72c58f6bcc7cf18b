package dev.coax.infer.count;

import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of one place while they are counted: the mutable form of a {@link CountingType}. */
class Tally extends Part {
    long nulls;
    long falses;
    long trues;

    @Nullable
    Numbers numbers;

    @Nullable
    Texts texts;

    private @Nullable Groups<ArrayGroup> arrays;
    private @Nullable Groups<RecordGroup> records;

    final Groups<ArrayGroup> arrays() {
        if (arrays == null) {
            arrays = new Groups<>();
        }
        return arrays;
    }

    final Groups<RecordGroup> records() {
        if (records == null) {
            records = new Groups<>();
        }
        return records;
    }

    /** Takes over all that another has counted. That one must not be used again. */
    final void absorb(Tally other) {
        nulls += other.nulls;
        falses += other.falses;
        trues += other.trues;
        if (other.numbers != null) {
            numbers = numbers == null ? other.numbers : numbers.absorb(other.numbers);
        }
        if (other.texts != null) {
            texts = texts == null ? other.texts : texts.absorb(other.texts);
        }
        if (other.arrays != null) {
            arrays().absorb(other.arrays);
        }
        if (other.records != null) {
            records().absorb(other.records);
        }
    }

    @Override
    final long tidy(Limits limits) {
        return 1 + (arrays == null ? 0 : arrays.tidy(limits)) + (records == null ? 0 : records.tidy(limits));
    }

    @Override
    int ownSize() {
        return 1;
    }

    @Override
    final List<Part> parts() {
        if (arrays == null) {
            return records == null ? List.of() : List.of(records);
        }
        return records == null ? List.of(arrays) : List.of(arrays, records);
    }

    final CountingType freeze() {
        List<Addend> addends = new ArrayList<>();
        if (nulls > 0) {
            addends.add(new Addend.Null(nulls));
        }
        if (falses + trues > 0) {
            addends.add(new Addend.Bool(falses + trues, trues));
        }
        if (numbers != null) {
            addends.add(numbers.freeze());
        }
        if (texts != null) {
            addends.add(texts.freeze());
        }
        freeze(arrays, addends);
        freeze(records, addends);
        return new CountingType(addends);
    }

    private static void freeze(@Nullable Groups<?> groups, List<Addend> addends) {
        if (groups != null) {
            groups.forEach((label, group) -> addends.add(group.freeze(label, groups.merged)));
        }
    }
}
