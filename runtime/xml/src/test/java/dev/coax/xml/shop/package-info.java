/** Messages in the style of xjc, in another package than their bindings. */
@XmlSchema(
        namespace = "urn:shop",
        elementFormDefault = XmlNsForm.QUALIFIED,
        xmlns = @XmlNs(prefix = "ext", namespaceURI = "urn:ext"))
@XmlAccessorType(XmlAccessType.FIELD)
@XmlJavaTypeAdapter(value = Shop.DayAdapter.class, type = LocalDate.class)
package dev.coax.xml.shop;

import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlNs;
import jakarta.xml.bind.annotation.XmlNsForm;
import jakarta.xml.bind.annotation.XmlSchema;
import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.time.LocalDate;
