package dev.coax.xml;

/** The settings that both formats have. */
record Options(boolean refusesUnknown, boolean isIndented) {
    static final Options DEFAULT = new Options(false, false);

    Options refusingUnknown() {
        return new Options(true, isIndented);
    }

    Options indented() {
        return new Options(refusesUnknown, true);
    }
}
