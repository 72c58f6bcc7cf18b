package dev.coax.frameworks;

import dev.coax.Field;
import dev.coax.Integration;
import dev.coax.Into;
import jakarta.persistence.CascadeType;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.OneToMany;
import jakarta.persistence.OneToOne;
import java.util.ArrayList;
import java.util.List;

/** Entities with two-way links, and messages that have only one way. */
@Integration
interface Shop {
    @Field(target = "id", ignore = true)
    Sale sale(SaleDto dto);

    @Field(target = "id", ignore = true)
    @Field(target = "sale", ignore = true)
    Item item(ItemDto dto);

    void update(SaleDto dto, @Into Sale sale);

    @Field(value = "id", ignore = true)
    SaleDto dto(Sale sale);

    @Field(value = "id", ignore = true)
    @Field(value = "sale", ignore = true)
    ItemDto dto(Item item);

    record SaleDto(String buyer, List<ItemDto> items, ReceiptDto receipt) {}

    record ItemDto(String sku, int amount) {}

    record ReceiptDto(String code, String text) {}

    @Entity(name = "Sale")
    class Sale {
        @Id
        @GeneratedValue
        private Long id;

        private String buyer;

        @OneToMany(mappedBy = "sale", cascade = CascadeType.ALL, orphanRemoval = true)
        private List<Item> items = new ArrayList<>();

        @OneToOne(mappedBy = "sale", cascade = CascadeType.ALL)
        private Receipt receipt;

        public Long getId() {
            return id;
        }

        public void setId(Long id) {
            this.id = id;
        }

        public String getBuyer() {
            return buyer;
        }

        public void setBuyer(String buyer) {
            this.buyer = buyer;
        }

        public List<Item> getItems() {
            return items;
        }

        public void setItems(List<Item> items) {
            this.items = items;
        }

        public Receipt getReceipt() {
            return receipt;
        }

        public void setReceipt(Receipt receipt) {
            this.receipt = receipt;
        }
    }

    @Entity(name = "Item")
    class Item {
        @Id
        @GeneratedValue
        public Long id;

        public String sku;
        public int amount;

        @ManyToOne(optional = false, fetch = FetchType.LAZY)
        public Sale sale;
    }

    @Entity(name = "Receipt")
    class Receipt {
        @Id
        public String code;

        public String text;

        @OneToOne(optional = false)
        public Sale sale;
    }
}
