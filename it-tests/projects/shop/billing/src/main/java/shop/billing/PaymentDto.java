package shop.billing;

sealed interface PaymentDto {
    record CardDto(String number, String instalments) implements PaymentDto {}

    record CashDto() implements PaymentDto {}
}
