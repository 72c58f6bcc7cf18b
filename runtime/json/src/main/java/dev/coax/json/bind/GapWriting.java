package dev.coax.json.bind;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.PropertyName;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.ser.AnyGetterWriter;
import tools.jackson.databind.ser.BeanPropertyWriter;

/** Writes a null property as it was read, where {@link Gaps} has noted that. */
final class GapWriting {
    private GapWriting() {}

    /** Replaces Jackson's writers, if the type could have such notes. */
    static void replace(List<BeanPropertyWriter> writers, BeanDescription type) {
        AnnotatedMember otherKeys = Gaps.otherKeys(type);
        if (otherKeys == null) {
            return;
        }
        Set<String> keys = writers.stream()
                .filter(writer -> !(writer instanceof AnyGetterWriter))
                .map(BeanPropertyWriter::getName)
                .collect(Collectors.toSet());
        writers.replaceAll(writer -> {
            if (writer instanceof AnyGetterWriter others) {
                return new Others(others, otherKeys, keys);
            }
            return writer.getClass() == BeanPropertyWriter.class
                    ? new Property(writer, writer.getFullName(), otherKeys)
                    : writer;
        });
    }

    private static final class Property extends BeanPropertyWriter {
        private final AnnotatedMember otherKeys;

        Property(BeanPropertyWriter jacksons, PropertyName name, AnnotatedMember otherKeys) {
            super(jacksons, name);
            this.otherKeys = otherKeys;
        }

        @Override
        protected BeanPropertyWriter _new(PropertyName name) {
            return new Property(this, name, otherKeys);
        }

        @Override
        public void serializeAsProperty(Object bean, JsonGenerator out, SerializationContext context) throws Exception {
            Object note = get(bean) == null && otherKeys.getValue(bean) instanceof Map<?, ?> others
                    ? others.get(getName())
                    : null;
            if (note instanceof NullNode) {
                out.writeNullProperty(getName());
            } else if (!(note instanceof MissingNode)) {
                super.serializeAsProperty(bean, out, context);
            }
        }
    }

    /** Writes the other keys, without the notes. */
    private static final class Others extends AnyGetterWriter {
        private final AnyGetterWriter jacksons;
        private final Set<String> keys;

        Others(AnyGetterWriter jacksons, AnnotatedMember otherKeys, Set<String> keys) {
            super(jacksons, jacksons, otherKeys, null);
            this.jacksons = jacksons;
            this.keys = keys;
        }

        @Override
        public void fixAccess(SerializationConfig config) {
            jacksons.fixAccess(config);
        }

        @Override
        public void resolve(SerializationContext context) {
            jacksons.resolve(context);
        }

        @Override
        public void serializeAsProperty(Object bean, JsonGenerator out, SerializationContext context) throws Exception {
            if (_anyGetter.getValue(bean) instanceof Map<?, ?> others
                    && others.entrySet().stream().anyMatch(entry -> isNote(entry.getKey(), entry.getValue()))) {
                others.forEach((key, value) -> {
                    if (!isNote(key, value)) {
                        context.defaultSerializeProperty((String) key, value, out);
                    }
                });
            } else {
                jacksons.serializeAsProperty(bean, out, context);
            }
        }

        private boolean isNote(Object key, @Nullable Object value) {
            return value instanceof MissingNode || (value instanceof NullNode && keys.contains(key));
        }
    }
}
