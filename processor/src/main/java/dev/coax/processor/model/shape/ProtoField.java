package dev.coax.processor.model.shape;

import dev.coax.processor.model.Name;
import org.jspecify.annotations.Nullable;

/**
 * The field of a protobuf message that a property stands for.
 *
 * @param number the message's constant for the field's number
 * @param oneof the enum of the cases that exclude each other, if this field is one
 * @param described whether the message has a descriptor at run time, which a lite one has not
 */
public record ProtoField(
        Name message, String number, @Nullable Name oneof, boolean described) {}
