package dev.coax.benchmarks.spark;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;

/** A payment as Spark's own encoder needs it. */
public final class PaymentBean {
    private String reference = "";
    private String note = "";
    private LocalDate due = LocalDate.EPOCH;
    private Instant paid = Instant.EPOCH;
    private BigDecimal amount = BigDecimal.ZERO;
    private int count;

    public PaymentBean() {}

    static PaymentBean of(Sales.PaymentRow row) {
        PaymentBean bean = new PaymentBean();
        bean.reference = UUID.fromString(row.reference()).toString();
        bean.note = row.note();
        bean.due = LocalDate.parse(row.due());
        bean.paid = Instant.parse(row.paid());
        bean.amount = new BigDecimal(row.amount());
        bean.count = row.count();
        return bean;
    }

    public String getReference() {
        return reference;
    }

    public void setReference(String reference) {
        this.reference = reference;
    }

    public String getNote() {
        return note;
    }

    public void setNote(String note) {
        this.note = note;
    }

    public LocalDate getDue() {
        return due;
    }

    public void setDue(LocalDate due) {
        this.due = due;
    }

    public Instant getPaid() {
        return paid;
    }

    public void setPaid(Instant paid) {
        this.paid = paid;
    }

    public BigDecimal getAmount() {
        return amount;
    }

    public void setAmount(BigDecimal amount) {
        this.amount = amount;
    }

    public int getCount() {
        return count;
    }

    public void setCount(int count) {
        this.count = count;
    }
}
