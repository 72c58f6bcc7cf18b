package dev.coax.benchmarks.xml;

import dev.coax.Coerces;
import dev.coax.XmlMessages;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlValue;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Bank statements in the style of xjc: a namespace, fields that are not public, attributes, enums and decimals. */
@XmlMessages(Statements.StatementType.class)
final class Statements {
    private static final String BANK = "urn:example:bank:statement:1.0";

    private Statements() {}

    enum Side {
        CREDIT,
        DEBIT
    }

    record Money(BigDecimal value, String currency) {}

    record Entry(long number, Side side, boolean cleared, LocalDate booked, Money amount, String text) {}

    record Statement(String account, Instant created, Money balance, List<Entry> entries) {}

    @XmlRootElement(name = "Statement", namespace = BANK)
    @XmlAccessorType(XmlAccessType.FIELD)
    @Coerces(to = Statement.class, from = Statement.class)
    static class StatementType {
        @XmlAttribute
        String account;

        @XmlElement(name = "Created", namespace = BANK)
        String created;

        @XmlElement(name = "Balance", namespace = BANK)
        AmountType balance;

        @XmlElement(name = "Entry", namespace = BANK)
        List<EntryType> entries;

        public String getAccount() {
            return account;
        }

        public void setAccount(String account) {
            this.account = account;
        }

        public String getCreated() {
            return created;
        }

        public void setCreated(String created) {
            this.created = created;
        }

        public AmountType getBalance() {
            return balance;
        }

        public void setBalance(AmountType balance) {
            this.balance = balance;
        }

        public List<EntryType> getEntries() {
            return entries;
        }

        public void setEntries(List<EntryType> entries) {
            this.entries = entries;
        }
    }

    @XmlAccessorType(XmlAccessType.FIELD)
    static class EntryType {
        @XmlAttribute
        public long number;

        @XmlAttribute
        public Side side;

        @XmlAttribute
        public boolean cleared;

        @XmlElement(name = "Booked", namespace = BANK)
        public String booked;

        @XmlElement(name = "Amount", namespace = BANK)
        public AmountType amount;

        @XmlElement(name = "Text", namespace = BANK)
        public String text;
    }

    @XmlAccessorType(XmlAccessType.FIELD)
    static class AmountType {
        @XmlValue
        private BigDecimal value;

        @XmlAttribute
        private String currency;

        public BigDecimal getValue() {
            return value;
        }

        public void setValue(BigDecimal value) {
            this.value = value;
        }

        public String getCurrency() {
            return currency;
        }

        public void setCurrency(String currency) {
            this.currency = currency;
        }
    }

    /** The whole file, for JAXB. */
    @XmlRootElement(name = "items", namespace = BANK)
    static class All {
        @XmlElement(name = "Statement", namespace = BANK)
        List<StatementType> statements;
    }

    static Shape<StatementType, Statement, All> shape() {
        MapStructElements peer = new MapStructElementsImpl();
        return new Shape<>(
                StatementsXml.STATEMENT_TYPE,
                new Shape.Mapper<>(
                        Statements_StatementTypeCoercions::toStatement,
                        Statements_StatementTypeCoercions::fromStatement),
                new Shape.Mapper<>(peer::toDomain, peer::toMessage),
                new Shape.Whole<>(All.class, all -> all.statements, statements -> {
                    All all = new All();
                    all.statements = statements;
                    return all;
                }));
    }

    static List<Statement> samples(int count) {
        Random random = new Random(2);
        return Stream.generate(() -> new Statement(
                        "DE" + (random.nextLong() >>> 1),
                        Instant.ofEpochSecond(random.nextInt(2_000_000_000)),
                        money(random),
                        Stream.generate(() -> entry(random))
                                .limit(1 + random.nextInt(12))
                                .toList()))
                .limit(count)
                .toList();
    }

    private static Entry entry(Random random) {
        return new Entry(
                random.nextInt(1_000_000),
                random.nextBoolean() ? Side.CREDIT : Side.DEBIT,
                random.nextBoolean(),
                LocalDate.ofEpochDay(random.nextInt(25_000)),
                money(random),
                (random.nextInt(4) == 0 ? "Müller & Söhne " : "Invoice ") + random.nextInt(100_000));
    }

    private static Money money(Random random) {
        return new Money(BigDecimal.valueOf(random.nextInt(10_000_000), 2), random.nextBoolean() ? "EUR" : "USD");
    }
}
