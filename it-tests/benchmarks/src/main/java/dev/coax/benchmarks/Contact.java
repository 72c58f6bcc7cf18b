package dev.coax.benchmarks;

import dev.coax.Coerces;
import org.jspecify.annotations.Nullable;

/** A flat bean, and its twin. */
public final class Contact {
    private @Nullable String name;
    private @Nullable String email;
    private int age;
    private boolean active;

    public @Nullable String getName() {
        return name;
    }

    public void setName(@Nullable String name) {
        this.name = name;
    }

    public @Nullable String getEmail() {
        return email;
    }

    public void setEmail(@Nullable String email) {
        this.email = email;
    }

    public int getAge() {
        return age;
    }

    public void setAge(int age) {
        this.age = age;
    }

    public boolean isActive() {
        return active;
    }

    public void setActive(boolean active) {
        this.active = active;
    }

    @Override
    public String toString() {
        return name + " " + email + " " + age + " " + active;
    }

    /** What a contact is copied from. */
    @Coerces(to = Contact.class)
    public record Dto(@Nullable String name, @Nullable String email, int age, boolean active) {}
}
