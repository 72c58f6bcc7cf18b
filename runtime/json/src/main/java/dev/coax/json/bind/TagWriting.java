package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.AnnotationIntrospector;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyName;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.jsontype.NamedType;
import tools.jackson.databind.ser.BeanPropertyWriter;

/** The property that tells a subtype from the others. It refuses text that would not read back as this subtype. */
final class TagWriting extends BeanPropertyWriter {
    private final String subtype;
    private final List<String> tags;

    private TagWriting(BeanPropertyWriter jacksons, PropertyName name, String subtype, List<String> tags) {
        super(jacksons, name);
        this.subtype = subtype;
        this.tags = tags;
    }

    /** Jackson's writer, unless it is for such a property, whose values {@code @JsonSubTypes} lists. */
    static BeanPropertyWriter around(BeanPropertyWriter jacksons, BeanDescription type, SerializationConfig config) {
        AnnotationIntrospector annotations = config.getAnnotationIntrospector();
        JsonTypeInfo.Value family = annotations.findPolymorphicTypeInfo(config, type.getClassInfo());
        if (family == null
                || family.getIdType() != JsonTypeInfo.Id.NAME
                || family.getInclusionType() != JsonTypeInfo.As.EXISTING_PROPERTY
                || !jacksons.getName().equals(family.getPropertyName())
                || family.getDefaultImpl() == type.getBeanClass()
                || !jacksons.getType().hasRawClass(String.class)
                || jacksons.getClass() != BeanPropertyWriter.class
                || config.isEnabled(MapperFeature.ACCEPT_CASE_INSENSITIVE_VALUES)) {
            return jacksons;
        }
        List<String> tags = Stream.ofNullable(annotations.findSubtypes(config, type.getClassInfo()))
                .flatMap(List::stream)
                .filter(subtype -> subtype.getType() == type.getBeanClass())
                .map(NamedType::getName)
                .filter(Objects::nonNull)
                .toList();
        return tags.isEmpty() || annotations.findTypeName(config, type.getClassInfo()) != null
                ? jacksons
                : new TagWriting(
                        jacksons, jacksons.getFullName(), type.getBeanClass().getSimpleName(), tags);
    }

    @Override
    protected BeanPropertyWriter _new(PropertyName name) {
        return new TagWriting(this, name, subtype, tags);
    }

    @Override
    public void serializeAsProperty(Object bean, JsonGenerator out, SerializationContext context) throws Exception {
        if (!(get(bean) instanceof String tag && tags.contains(tag))) {
            throw Faults.at(
                    null,
                    null,
                    "This " + subtype + " would not read back as one, since its " + getName() + " is not \""
                            + String.join("\" or \"", tags) + '"');
        }
        super.serializeAsProperty(bean, out, context);
    }
}
