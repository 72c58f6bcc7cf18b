import module java.base;
import dev.coax.*;
import dev.coax.runtime.*;
import dev.coax.xml.Xml;
import jakarta.xml.bind.annotation.*;

class InvoiceType {
    public String number;
}

class OrderType {
    public String number;
}

byte[] bytes;
Path path;
