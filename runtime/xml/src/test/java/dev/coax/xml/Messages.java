package dev.coax.xml;

import dev.coax.Sensitive;
import dev.coax.XmlMessages;
import dev.coax.xml.shop.Shop;
import jakarta.xml.bind.Marshaller;
import jakarta.xml.bind.Unmarshaller;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAnyElement;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementRef;
import jakarta.xml.bind.annotation.XmlID;
import jakarta.xml.bind.annotation.XmlIDREF;
import jakarta.xml.bind.annotation.XmlList;
import jakarta.xml.bind.annotation.XmlMixed;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlSchemaType;
import jakarta.xml.bind.annotation.XmlTransient;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.datatype.XMLGregorianCalendar;
import javax.xml.namespace.QName;

/** Messages as people write them by hand. */
@XmlMessages({
    Shop.Order.class,
    Shop.Amount.class,
    Messages.Bean.class,
    Messages.Item.class,
    Messages.Team.class,
    Messages.Person.class,
    Messages.Article.class,
    Messages.Moments.class
})
final class Messages {
    private Messages() {}

    @XmlTransient
    public static class Stamped {
        public String stamp;
    }

    /** Bound by its public members, as is the default. */
    @XmlRootElement
    public static class Bean extends Stamped {
        @XmlAttribute
        public static final String VERSION = "2";

        @XmlTransient
        public final List<String> events = new ArrayList<>();

        public Bean child;

        @XmlElement
        private final List<String> fixed = new ArrayList<>();

        private final List<String> live = new ArrayList<>();
        private String url;
        private boolean active;
        private String[] aliases;
        private String hidden;

        public String getURL() {
            return url;
        }

        public void setURL(String url) {
            this.url = url;
        }

        public boolean isActive() {
            return active;
        }

        public void setActive(boolean active) {
            this.active = active;
        }

        public String[] getAliases() {
            return aliases;
        }

        public void setAliases(String[] aliases) {
            this.aliases = aliases;
        }

        @XmlElement(name = "entry")
        public List<String> getLive() {
            return live;
        }

        @XmlAttribute
        String getHidden() {
            return hidden;
        }

        void setHidden(String hidden) {
            this.hidden = hidden;
        }

        List<String> fixed() {
            return fixed;
        }

        void beforeUnmarshal(Unmarshaller unmarshaller, Object parent) {
            events.add("before " + url);
        }

        @SuppressWarnings({"UnusedMethod", "UnusedVariable"})
        private void afterUnmarshal(Unmarshaller unmarshaller, Object parent) {
            events.add("after " + url + " in " + (parent instanceof Bean));
        }

        boolean beforeMarshal(Marshaller marshaller) {
            return events.add("writing");
        }
    }

    @XmlRootElement
    @XmlAccessorType(XmlAccessType.FIELD)
    static class Item {
        @XmlAttribute
        String code;

        String name;
        int count;
        int retries = 3;
        Boolean sold;
        Shop.Status status;
        Double weight;

        @Sensitive
        Integer pin;

        Set<String> tags;
        List<Item> part;

        static Item of(String name) {
            Item item = new Item();
            item.name = name;
            return item;
        }
    }

    @XmlRootElement
    @XmlAccessorType(XmlAccessType.FIELD)
    static class Team {
        @XmlID
        @XmlAttribute
        String id;

        @XmlIDREF
        Person lead;

        List<Person> person = new ArrayList<>();
    }

    @XmlRootElement
    @XmlAccessorType(XmlAccessType.FIELD)
    static class Person {
        @XmlID
        @XmlAttribute
        String id;

        @XmlIDREF
        @XmlAttribute
        Person boss;

        @XmlIDREF
        @XmlList
        List<Person> friends;
    }

    @XmlRootElement
    @XmlAccessorType(XmlAccessType.FIELD)
    static class Article {
        String title;
        Body body;
        Extras extras;
        List<Person> person;
    }

    /** Mixed content, which is left to JAXB. */
    @XmlAccessorType(XmlAccessType.FIELD)
    static class Body {
        @XmlAttribute
        Integer level;

        @XmlIDREF
        @XmlAttribute
        Person author;

        @XmlMixed
        @XmlElementRef(type = Item.class)
        @XmlAnyElement(lax = true)
        List<Object> content = new ArrayList<>();
    }

    @XmlAccessorType(XmlAccessType.FIELD)
    static class Extras {
        Map<String, Integer> counts;
        Object any;
    }

    @XmlRootElement(namespace = "urn:time")
    @XmlAccessorType(XmlAccessType.FIELD)
    static class Moments {
        Date date;
        Calendar calendar;

        @XmlSchemaType(name = "date")
        XMLGregorianCalendar day;

        QName name;

        @XmlAttribute
        List<QName> names;

        byte[] data;
    }
}
