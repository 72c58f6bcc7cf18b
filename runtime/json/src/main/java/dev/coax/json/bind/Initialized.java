package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.PropertyName;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.ser.BeanPropertyWriter;

/** A property with a default. A zero or empty value is written despite {@code @JsonInclude}, or it would read as that. */
final class Initialized extends BeanPropertyWriter {
    private final Object initial;

    private Initialized(BeanPropertyWriter jacksons, PropertyName name, Object initial) {
        super(jacksons, name);
        this.initial = initial;
    }

    /** Jackson's writer, unless it could leave out a value that differs from the property's default. */
    static BeanPropertyWriter around(BeanPropertyWriter jacksons, BeanDescription type, SerializationConfig config) {
        JsonInclude.Include inclusion = inclusion(jacksons.getMember(), type, config);
        boolean omitsValues =
                inclusion == JsonInclude.Include.NON_DEFAULT || inclusion == JsonInclude.Include.NON_EMPTY;
        Object initial =
                omitsValues && jacksons.getClass() == BeanPropertyWriter.class ? initial(jacksons, type, config) : null;
        return initial == null ? jacksons : new Initialized(jacksons, jacksons.getFullName(), initial);
    }

    /** Which values of a property are written, going by it, its class and the mapper. */
    static JsonInclude.Include inclusion(AnnotatedMember getter, BeanDescription type, MapperConfig<?> config) {
        return JsonInclude.Value.mergeAll(
                        type.findPropertyInclusion(config.getDefaultPropertyInclusion(type.getBeanClass())),
                        config.getAnnotationIntrospector().findPropertyInclusion(config, getter))
                .getValueInclusion();
    }

    private static @Nullable Object initial(
            BeanPropertyWriter property, BeanDescription type, SerializationConfig config) {
        try {
            Object declared = ScalarBinder.declaredDefault(property);
            Object fresh = declared != null ? null : type.instantiateBean(config.canOverrideAccessModifiers());
            if (fresh == null) {
                return declared;
            }
            property.fixAccess(config);
            return property.getMember().getValue(fresh);
        } catch (RuntimeException noValueInAFreshBean) {
            return null;
        }
    }

    @Override
    protected BeanPropertyWriter _new(PropertyName name) {
        return new Initialized(this, name, initial);
    }

    @Override
    public void serializeAsProperty(Object bean, JsonGenerator out, SerializationContext context) throws Exception {
        int before = out.streamWriteContext().getEntryCount();
        super.serializeAsProperty(bean, out, context);
        Object omitted = out.streamWriteContext().getEntryCount() == before ? get(bean) : null;
        if (omitted != null && !Objects.deepEquals(omitted, initial)) {
            context.defaultSerializeProperty(getName(), omitted, out);
        }
    }
}
