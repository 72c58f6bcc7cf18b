package dev.coax.xml.shop;

import jakarta.xml.bind.JAXBElement;
import jakarta.xml.bind.annotation.XmlElementDecl;
import jakarta.xml.bind.annotation.XmlRegistry;
import javax.xml.namespace.QName;

@XmlRegistry
public class ObjectFactory {
    @XmlElementDecl(namespace = "urn:shop", name = "remark")
    public JAXBElement<String> createRemark(String value) {
        return new JAXBElement<>(new QName("urn:shop", "remark"), String.class, null, value);
    }

    @XmlElementDecl(
            namespace = "urn:ext",
            name = "warning",
            substitutionHeadNamespace = "urn:shop",
            substitutionHeadName = "remark")
    public JAXBElement<String> createWarning(String value) {
        return new JAXBElement<>(new QName("urn:ext", "warning"), String.class, null, value);
    }

    @XmlElementDecl(namespace = "urn:shop", name = "fee", scope = Shop.Order.class)
    public JAXBElement<Shop.Amount> createFee(Shop.Amount value) {
        return new JAXBElement<>(new QName("urn:shop", "fee"), Shop.Amount.class, Shop.Order.class, value);
    }

    @XmlElementDecl(namespace = "urn:shop", name = "Sum")
    public JAXBElement<Shop.Amount> createSum(Shop.Amount value) {
        return new JAXBElement<>(new QName("urn:shop", "Sum"), Shop.Amount.class, null, value);
    }
}
