package dev.coax.xml.binding;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.util.function.Consumer;

/** Reaches the members that JAXB uses and generated code cannot name, with that code's own rights. */
public final class Members {
    private final MethodHandles.Lookup caller;

    private interface Search<H> {
        H in(MethodHandles.Lookup lookup) throws ReflectiveOperationException;
    }

    /** For the class that made the lookup. */
    public Members(MethodHandles.Lookup caller) {
        this.caller = caller;
    }

    public VarHandle field(Class<?> owner, String name) {
        return find(owner, lookup -> lookup.unreflectVarHandle(owner.getDeclaredField(name)));
    }

    /** What sets a final field. Only the caller has the right to make that accessible. */
    public MethodHandle setter(Class<?> owner, String name, Consumer<Field> opener) {
        return find(owner, lookup -> {
            Field field = owner.getDeclaredField(name);
            opener.accept(field);
            return lookup.unreflectSetter(field);
        });
    }

    public MethodHandle method(Class<?> owner, String name, Class<?>... parameters) {
        return find(owner, lookup -> lookup.unreflect(owner.getDeclaredMethod(name, parameters)));
    }

    public MethodHandle constructor(Class<?> owner) {
        return find(owner, lookup -> lookup.unreflectConstructor(owner.getDeclaredConstructor()));
    }

    private <H> H find(Class<?> owner, Search<H> search) {
        try {
            return search.in(MethodHandles.privateLookupIn(owner, caller));
        } catch (IllegalAccessException e) {
            throw new LinkageError("Open " + owner.getPackageName() + " to the module of " + caller.lookupClass(), e);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(owner + " has changed since " + caller.lookupClass() + " was generated", e);
        }
    }
}
