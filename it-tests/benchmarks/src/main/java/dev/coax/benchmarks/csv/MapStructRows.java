package dev.coax.benchmarks.csv;

import org.mapstruct.Mapper;

/** Between the peers' messages and the domain. */
@Mapper
public interface MapStructRows {
    Sales.Sale toSale(Sales.Bean bean);

    Sales.Bean toBean(Sales.Sale sale);

    Reviews.Review toReview(Reviews.Bean bean);

    Reviews.Bean toBean(Reviews.Review value);

    Readings.Reading toReading(Readings.Bean bean);

    Readings.Bean toBean(Readings.Reading value);

    Events.Event toEvent(Events.Bean bean);

    Events.Bean toBean(Events.Event event);

    Parcels.Parcel toParcel(Parcels.Bean bean);

    Parcels.Bean toBean(Parcels.Parcel parcel);

    People.Person toPerson(People.Bean bean);

    People.Bean toBean(People.Person person);
}
