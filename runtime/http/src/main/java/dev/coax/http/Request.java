package dev.coax.http;

import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A request with its values filled in, and no credential yet.
 *
 * @param label what messages call it: its method and declared path
 * @param isForm whether the body goes as a form, and not as JSON
 * @param headers those of this request alone
 */
record Request(
        String label, String method, URI url, @Nullable Node body, boolean isForm, Map<String, String> headers) {
    Request at(URI other) {
        return new Request(label, method, other, body, isForm, headers);
    }

    Request carrying(Node other, boolean asForm) {
        return new Request(label, method, url, other, asForm, headers);
    }

    Request withHeader(String name, String value) {
        return new Request(label, method, url, body, isForm, Map.of(name, value));
    }

    /** With a parameter in its body if it has one, and else in its query. */
    Request withParameter(String name, Node value) {
        if (body == null) {
            return at(Urls.with(url, name, String.valueOf(value.text())));
        }
        var members = body.members();
        members.put(name, value);
        return carrying(Node.of(members), isForm);
    }
}
