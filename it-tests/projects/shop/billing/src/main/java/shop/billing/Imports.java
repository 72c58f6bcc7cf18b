package shop.billing;

import dev.coax.Integration;
import java.util.List;
import shop.ontology.Address;
import shop.ontology.Contact;

@Integration
interface Imports {
    List<Address> addresses(List<Contact> contacts);
}
