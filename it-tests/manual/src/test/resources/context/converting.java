import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;

record Contact(String name, Instant created) {}

CustomerDto dto;
Contact contact;
