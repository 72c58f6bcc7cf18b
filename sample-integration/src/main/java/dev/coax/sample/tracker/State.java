package dev.coax.sample.tracker;

public enum State {
    OPEN,
    CLOSED
}
