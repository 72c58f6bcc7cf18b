package dev.coax.processor.model;

/** The stable codes of diagnostics. Each has an entry in {@code docs/errors.md}. */
public enum Code {
    NO_ROUTE(101),
    AMBIGUOUS_ROUTE(102),
    NO_SOURCE(103),
    AMBIGUOUS_PROPERTY(104),
    MAY_BE_ABSENT(105),
    PARTIAL_RESULT(106),
    NOT_EXHAUSTIVE(107),
    UNDECLARED_PAIR(108),
    OUT_OF_SCOPE(109),
    CANNOT_BUILD(110),
    ENDLESS_TYPES(111),
    NO_CONTEXT(112),

    BAD_FUNCTION(201),
    UNUSED_SCALAR_FUNCTION(202),
    BAD_DECLARATION(203),
    BAD_PATH(204),
    BAD_OPTION(205),
    BAD_LITERAL(206),
    BAD_VIA(207),
    BAD_IDENTIFIER(208),
    UNRESOLVED(209),
    INACCESSIBLE(210),
    CANNOT_WRITE(211),
    HIDDEN_CLASS(212),

    NO_MESSAGE(301),
    MISSING_DIRECTION(302),
    BAD_CONNECTOR(303),
    BAD_RELATION(304),
    BAD_MIGRATION(305),
    TYPE_NOT_GIVEN(306),
    NO_ID_TO_SYNC(307),
    KEY_NOT_HELD(308),

    BAD_ROW(401),
    BAD_XML(402),

    DROPPED(501),
    BAD_SOURCE(601),
    BAD_QUERY(602),
    UNKNOWN_NAME(603),
    WRONG_TYPE(604),
    UNANSWERABLE(605),
    MAY_BE_INCOMPLETE(606),
    GAP(701),
    BAD_TARGET(702),
    UNPROVED(703),
    UNJOINED(704),
    SCHEMA(705),
    INTERNAL(901);

    private final int number;

    Code(int number) {
        this.number = number;
    }

    public boolean isError() {
        return this != DROPPED && this != UNJOINED && !isNote();
    }

    /** Whether it only informs, and needs no fix. */
    public boolean isNote() {
        return this == SCHEMA;
    }

    @Override
    public String toString() {
        return "COAX" + number;
    }
}
