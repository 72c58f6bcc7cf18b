package dev.coax.processor.search.xml;

/** Why a property or a class gets no generated code. With a fix it is an error, and with none JAXB can bind it. */
final class Unbindable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final String reason;
    final String fix;

    private Unbindable(String reason, String fix) {
        super(reason, null, false, false);
        this.reason = reason;
        this.fix = fix;
    }

    /** The reason follows the name of the property or class. */
    static Unbindable leftToJaxb(String reason) {
        return new Unbindable(reason, "");
    }

    static Unbindable error(String reason, String fix) {
        return new Unbindable(reason, fix);
    }

    boolean isError() {
        return !fix.isEmpty();
    }
}
