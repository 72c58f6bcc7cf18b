/** XML as repositories, for classes with Jakarta XML Binding annotations. */
module dev.coax.xml {
    requires transitive dev.coax.files;
    requires transitive jakarta.xml.bind;
    requires com.fasterxml.aalto;
    requires org.glassfish.jaxb.runtime;

    exports dev.coax.xml;
    exports dev.coax.xml.binding;
}
