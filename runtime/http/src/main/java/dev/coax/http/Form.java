package dev.coax.http;

import java.util.List;
import java.util.StringJoiner;

/** Writes JSON as a form, with brackets for what is nested. */
final class Form {
    private Form() {}

    /** A form has no null: one is an empty value, which clears a property. */
    static String of(Node object) {
        StringJoiner form = new StringJoiner("&");
        add(form, "", object);
        return form.toString();
    }

    /** The value without the members that would only clear something. */
    static Node withoutNulls(Node value) {
        if (value.isArray()) {
            return Node.of(value.elements().stream().map(Form::withoutNulls).toList());
        }
        if (!value.isObject()) {
            return value;
        }
        var members = value.members();
        members.replaceAll((_, member) -> withoutNulls(member));
        members.values().removeIf(member -> member.text() == null && !member.saysSomething());
        return Node.of(members);
    }

    private static void add(StringJoiner form, String name, Node value) {
        String text = value.text();
        if (!name.isEmpty() && (text != null || !value.saysSomething())) {
            form.add(Urls.escape(name) + '=' + (text == null ? "" : Urls.escape(text)));
            return;
        }
        List<Node> elements = value.elements();
        for (int i = 0; i < elements.size(); i++) {
            add(form, name + '[' + i + ']', elements.get(i));
        }
        value.members().forEach((key, member) -> {
            if (key.isEmpty() || key.contains("[") || key.contains("]")) {
                throw Unsendable.at(
                        name.replaceFirst("(?s)\\[.*", ""),
                        "has a key that is empty or holds a bracket, which a form cannot carry");
            }
            add(form, name.isEmpty() ? key : name + '[' + key + ']', member);
        });
    }
}
