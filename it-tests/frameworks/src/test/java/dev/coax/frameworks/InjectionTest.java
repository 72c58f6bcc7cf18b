package dev.coax.frameworks;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.coax.Coerces;
import dev.coax.Integration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** Integrations that a container finds and makes. */
class InjectionTest {
    record Country(String code, String name) {}

    record Place(String city, Country country) {}

    record PlaceDto(String city, String country) {}

    interface Countries {
        @Coerces
        Country byCode(String code);
    }

    @Integration(uses = Countries.class, component = Integration.Component.SPRING)
    interface SpringPlaces {
        Place toPlace(PlaceDto dto);
    }

    @Integration(component = Integration.Component.SPRING)
    abstract static class WiredPlaces {
        @Autowired
        Countries countries;

        abstract Place toPlace(PlaceDto dto);

        @Coerces
        Country country(String code) {
            return countries.byCode(code + "!");
        }
    }

    @Integration(uses = WiredPlaces.class, component = Integration.Component.SPRING)
    interface Trips {
        List<Place> stops(List<PlaceDto> stops);
    }

    @Integration(uses = Countries.class, component = Integration.Component.JAKARTA)
    interface JakartaPlaces {
        Place toPlace(PlaceDto dto);
    }

    private static final Countries COUNTRIES = code -> new Country(code, "Norway");
    private static final PlaceDto DTO = new PlaceDto("Oslo", "NO");
    private static final Place OSLO = new Place("Oslo", new Country("NO", "Norway"));

    @Test
    void springScansForThemAndInjectsTheirServices() {
        try (var context = new AnnotationConfigApplicationContext()) {
            context.registerBean(Countries.class, () -> COUNTRIES);
            context.scan("dev.coax.frameworks");
            context.refresh();

            assertThat(context.getBean(SpringPlaces.class).toPlace(DTO)).isEqualTo(OSLO);
            assertThat(context.getBean(Trips.class).stops(List.of(DTO)))
                    .containsExactly(new Place("Oslo", new Country("NO!", "Norway")));
        }
    }

    @Test
    void guiceMakesOneSingleton() {
        Injector injector = Guice.createInjector(binder -> {
            binder.bind(Countries.class).toInstance(COUNTRIES);
            binder.bind(JakartaPlaces.class).to(InjectionTest_JakartaPlacesImpl.class);
        });

        assertThat(injector.getInstance(JakartaPlaces.class).toPlace(DTO)).isEqualTo(OSLO);
        assertThat(injector.getInstance(JakartaPlaces.class)).isSameAs(injector.getInstance(JakartaPlaces.class));
    }
}
