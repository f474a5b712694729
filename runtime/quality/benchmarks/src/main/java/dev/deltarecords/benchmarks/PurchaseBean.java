package dev.deltarecords.benchmarks;

import dev.deltarecords.benchmarks.Purchase.Status;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Purchase} as Spark's own encoder needs it. */
public final class PurchaseBean {
  private long id;
  private long customerId;
  private @Nullable Status status;
  private @Nullable Instant placedAt;
  private @Nullable LocalDate placedOn;
  private @Nullable String email;
  private @Nullable Address shipTo;
  private @Nullable BigDecimal total;
  private @Nullable String note;
  private @Nullable List<Discount> discounts;

  public long getId() {
    return id;
  }

  public void setId(long id) {
    this.id = id;
  }

  public long getCustomerId() {
    return customerId;
  }

  public void setCustomerId(long customerId) {
    this.customerId = customerId;
  }

  public @Nullable Status getStatus() {
    return status;
  }

  public void setStatus(@Nullable Status status) {
    this.status = status;
  }

  public @Nullable Instant getPlacedAt() {
    return placedAt;
  }

  public void setPlacedAt(@Nullable Instant placedAt) {
    this.placedAt = placedAt;
  }

  public @Nullable LocalDate getPlacedOn() {
    return placedOn;
  }

  public void setPlacedOn(@Nullable LocalDate placedOn) {
    this.placedOn = placedOn;
  }

  public @Nullable String getEmail() {
    return email;
  }

  public void setEmail(@Nullable String email) {
    this.email = email;
  }

  public @Nullable Address getShipTo() {
    return shipTo;
  }

  public void setShipTo(@Nullable Address shipTo) {
    this.shipTo = shipTo;
  }

  public @Nullable BigDecimal getTotal() {
    return total;
  }

  public void setTotal(@Nullable BigDecimal total) {
    this.total = total;
  }

  public @Nullable String getNote() {
    return note;
  }

  public void setNote(@Nullable String note) {
    this.note = note;
  }

  public @Nullable List<Discount> getDiscounts() {
    return discounts;
  }

  public void setDiscounts(@Nullable List<Discount> discounts) {
    this.discounts = discounts;
  }

  static PurchaseBean of(Purchase purchase) {
    PurchaseBean bean = new PurchaseBean();
    bean.id = purchase.id();
    bean.customerId = purchase.customerId();
    bean.status = purchase.status();
    bean.placedAt = purchase.placedAt();
    bean.placedOn = purchase.placedOn();
    bean.email = purchase.email();
    bean.total = purchase.total();
    bean.note = purchase.note();
    bean.shipTo = new Address();
    bean.shipTo.street = purchase.shipTo().street();
    bean.shipTo.city = purchase.shipTo().city();
    bean.shipTo.postcode = purchase.shipTo().postcode();
    bean.shipTo.country = purchase.shipTo().country();
    bean.discounts = purchase.discounts().stream().map(Discount::of).toList();
    return bean;
  }

  /** A struct. */
  public static final class Address {
    private @Nullable String street;
    private @Nullable String city;
    private @Nullable String postcode;
    private @Nullable String country;

    public @Nullable String getStreet() {
      return street;
    }

    public void setStreet(@Nullable String street) {
      this.street = street;
    }

    public @Nullable String getCity() {
      return city;
    }

    public void setCity(@Nullable String city) {
      this.city = city;
    }

    public @Nullable String getPostcode() {
      return postcode;
    }

    public void setPostcode(@Nullable String postcode) {
      this.postcode = postcode;
    }

    public @Nullable String getCountry() {
      return country;
    }

    public void setCountry(@Nullable String country) {
      this.country = country;
    }
  }

  /** A struct in an array. */
  public static final class Discount {
    private @Nullable String code;
    private @Nullable BigDecimal amount;

    public @Nullable String getCode() {
      return code;
    }

    public void setCode(@Nullable String code) {
      this.code = code;
    }

    public @Nullable BigDecimal getAmount() {
      return amount;
    }

    public void setAmount(@Nullable BigDecimal amount) {
      this.amount = amount;
    }

    static Discount of(Purchase.Discount discount) {
      Discount bean = new Discount();
      bean.code = discount.code();
      bean.amount = discount.amount();
      return bean;
    }
  }
}
