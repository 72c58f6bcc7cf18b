package dev.coax.sample.ubl;

/** Those of UBL 2, in all its minor versions. */
final class Namespaces {
    private static final String UBL = "urn:oasis:names:specification:ubl:schema:xsd:";

    static final String INVOICE = UBL + "Invoice-2";
    static final String AGGREGATE = UBL + "CommonAggregateComponents-2";
    static final String BASIC = UBL + "CommonBasicComponents-2";

    private Namespaces() {}
}
