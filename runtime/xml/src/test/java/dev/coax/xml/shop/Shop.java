package dev.coax.xml.shop;

import jakarta.xml.bind.JAXBElement;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementRef;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlElements;
import jakarta.xml.bind.annotation.XmlEnum;
import jakarta.xml.bind.annotation.XmlEnumValue;
import jakarta.xml.bind.annotation.XmlList;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlSchemaType;
import jakarta.xml.bind.annotation.XmlSeeAlso;
import jakarta.xml.bind.annotation.XmlTransient;
import jakarta.xml.bind.annotation.XmlType;
import jakarta.xml.bind.annotation.XmlValue;
import jakarta.xml.bind.annotation.adapters.HexBinaryAdapter;
import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import javax.xml.datatype.XMLGregorianCalendar;

/** One use of nearly every annotation that is modelled. */
public final class Shop {
    private Shop() {}

    @XmlRootElement
    @XmlType(
            propOrder = {
                "issued", "status", "lines", "tags", "sizes", "payment", "events", "remarks", "fee", "note", "unit",
                "code", "parcels", "values", "grades"
            })
    public static class Order {
        @XmlAttribute
        protected long id;

        @XmlAttribute(namespace = "urn:ext")
        protected Boolean isURLSafe;

        @XmlAttribute(namespace = "http://www.w3.org/XML/1998/namespace")
        protected String lang;

        @XmlAttribute
        protected List<Integer> slots;

        protected Status status;
        protected LocalDate issued;

        @XmlElementWrapper(name = "lines")
        @XmlElement(name = "line")
        protected List<Line> lines;

        protected List<String> tags;

        @XmlList
        protected int[] sizes;

        protected Payment payment;

        @XmlElements({
            @XmlElement(name = "count", type = Integer.class),
            @XmlElement(name = "paid", type = Payment.class),
            @XmlElement(name = "card", type = Card.class)
        })
        protected List<Object> events;

        @XmlElementRef(name = "remark", namespace = "urn:shop", type = JAXBElement.class)
        protected List<JAXBElement<String>> remarks;

        @XmlElementRef(name = "fee", namespace = "urn:shop", type = JAXBElement.class, required = false)
        protected JAXBElement<Amount> fee;

        @XmlElement(nillable = true, namespace = "urn:ext")
        protected String note;

        @XmlElement(defaultValue = "piece")
        protected String unit;

        protected Code code;

        @XmlElementRef
        protected List<Parcel> parcels;

        protected Values values;
        protected Set<Grade> grades;

        @XmlTransient
        protected String scratch;
    }

    @SuppressWarnings("UnusedVariable")
    public static class Line {
        @XmlAttribute
        private String sku;

        private int quantity;
        private Amount price;
        private Line part;

        private Line() {}
    }

    public static class Amount {
        @XmlValue
        protected BigDecimal value;

        @XmlAttribute
        protected String currency;
    }

    public static class Values {
        protected byte tiny;
        protected short small;
        protected char letter;
        protected float ratio;
        protected double weight;
        protected boolean flag;
        protected BigInteger big;
        protected UUID uuid;
        protected URI uri;
        protected byte[] data;

        @XmlJavaTypeAdapter(HexBinaryAdapter.class)
        protected byte[] hex;

        @XmlSchemaType(name = "date")
        protected XMLGregorianCalendar day;

        protected javax.xml.datatype.Duration span;
        protected Long[] counts;

        @XmlElement(namespace = "")
        protected String bare;
    }

    @XmlSeeAlso({Card.class, Voucher.class})
    public abstract static class Payment {
        @XmlAttribute
        protected String reference;

        protected Amount amount;
    }

    public static class Card extends Payment {
        @XmlAttribute
        protected Integer pin;

        protected String holder;
    }

    @XmlType(name = "Gift", namespace = "urn:gifts")
    public static class Voucher extends Card {
        protected String giver;
    }

    @XmlRootElement
    @XmlSeeAlso(XLParcel.class)
    public static class Parcel {
        protected String label;
    }

    @XmlRootElement
    public static class XLParcel extends Parcel {}

    public enum Status {
        NEW,
        @XmlEnumValue("on hold")
        HELD
    }

    @XmlEnum(Integer.class)
    public enum Grade {
        @XmlEnumValue("1")
        GOOD,
        @XmlEnumValue("2")
        FAIR
    }

    @XmlJavaTypeAdapter(CodeAdapter.class)
    public record Code(String text) {}

    public static class CodeAdapter extends XmlAdapter<String, Code> {
        @Override
        public Code unmarshal(String text) {
            return new Code(text);
        }

        @Override
        public String marshal(Code code) {
            return code.text();
        }
    }

    public static class DayAdapter extends XmlAdapter<String, LocalDate> {
        @Override
        public LocalDate unmarshal(String text) {
            return LocalDate.parse(text);
        }

        @Override
        public String marshal(LocalDate day) {
            return day.toString();
        }
    }
}
