package dev.coax.jdbc;

import org.junit.jupiter.api.Nested;

/** The shared cases, on PostgreSQL. */
class PostgresIT {
    @Nested
    class Keys extends KeyCases {
        Keys() {
            super(Engine.POSTGRESQL);
        }
    }

    @Nested
    class Values extends ValueCases {
        Values() {
            super(Engine.POSTGRESQL);
        }
    }

    @Nested
    class Naming extends NameCases {
        Naming() {
            super(Engine.POSTGRESQL);
        }
    }

    @Nested
    class Transactions extends TransactionCases {
        Transactions() {
            super(Engine.POSTGRESQL);
        }
    }

    @Nested
    class TypedColumns extends TypedColumnCases {
        TypedColumns() {
            super(Engine.POSTGRESQL);
        }
    }

    @Nested
    class Rows extends RowCases {
        Rows() {
            super(Engine.POSTGRESQL);
        }
    }

    @Nested
    class Feeds extends FeedCases {
        Feeds() {
            super(Engine.POSTGRESQL);
        }
    }

    @Nested
    class Locking extends LockCases {
        Locking() {
            super(Engine.POSTGRESQL);
        }
    }
}
