package dev.coax.warehouse.part;

/** Turns users' values into bytes that another machine can read, and back. */
public interface Packer {
    /** The bytes of a value. */
    byte[] pack(Object value);

    /** The value in these bytes. */
    Object unpack(byte[] bytes);
}
