package dev.coax.xml.stax;

import com.fasterxml.aalto.in.XmlScanner;
import com.fasterxml.aalto.stax.StreamReaderImpl;
import javax.xml.stream.XMLStreamException;

/** Aalto's reader, with a short cut for the commonest events: an element's one text, and then its end. */
final class Events extends StreamReaderImpl {
    Events(XmlScanner scanner) {
        super(scanner);
    }

    /** From the start of an element that is not the root, moves past a text that follows, and gives that. */
    String passText() throws XMLStreamException {
        String text = "";
        int kind = _scanner.nextFromTree();
        if (kind == CHARACTERS) {
            text = _scanner.getText();
            kind = _scanner.nextFromTree();
        }
        _currToken = kind;
        if (kind == XmlScanner.TOKEN_EOI) {
            handleTreeEoi();
        } else if (kind != END_ELEMENT) {
            _currName = _scanner.getName();
            _attrCount = _scanner.getAttrCount();
        }
        return text;
    }
}
