package governance;

import dev.deltarecords.annotations.*;

class Governance {
  record Inner(@Mask(function = "s.f") String street) {}
  //! error: [NotOnField] Only a top-level column can have @Mask, but "street" is a struct field. Remove it, or mark the outer component @Embedded.

  @DeltaTable
  record Person(@Tag(key = "pii") @Mask(function = "s.f") String email) {}

  @DeltaTable
  record Unmasked(
      @Tag(key = "pii") String email,
      //! error: [MissingMask] This package requires a mask wherever the tag "pii" is, but "email" has none. Add @Mask(function = ...) to email.
      @Tag(key = "pii") @Mask(removed = "s.f") String fullName,
      //! error: [MissingMask] This package requires a mask wherever the tag "pii" is, but "full_name" has none. Add @Mask(function = ...) to fullName.
      @Tag(key = "pii") @Mask(function = "", removed = "s.f") String phone,
      //! error: [MissingMask] This package requires a mask wherever the tag "pii" is, but "phone" has none. Add @Mask(function = ...) to phone.
      Person buyer,
      //! error: [MissingMask] This package requires a mask wherever the tag "pii" is, but "buyer.email" has none. Add @Mask(function = ...) to buyer.
      @Mask(function = "s.whole") Person seller,
      @Embedded(prefix = "payer_") Person payer,
      Inner inner) {}

  @DeltaTable(scope = Scope.REFERENCE)
  record Theirs(@Tag(key = "pii") String email) {}

  @DeltaTable
  @RowFilter(
      function = "s.f",
      on = {"regin"})
      //! error: [UnknownColumn] A row filter must be given declared top-level columns, but there is no "regin". Declare it or correct the name. Did you mean "region"?
  @Grant(to = "analysts", privileges = Privilege.SELECT)
  @Grant(to = "Analysts", privileges = {})
  //! error: [InvalidGrant] One grant lists all of a principal's privileges, but "Analysts" has two. Join them.
  @Grant(to = "`account users`", privileges = Privilege.SELECT)
  //! error: [InvalidGrant] A principal must not be blank, start or end with a space, or hold a backtick, a control character or "${", but this one is "`account users`". Write the name of a group or a user as it is.
  record Policies(
      String region,
      @Mask String nothing,
      //! error: [InvalidPolicy] A mask names its function as schema.function or catalog.schema.function, with no backticks or arguments, but this one has "". Correct "function" or "removed".
      @Mask(function = "hide") String bare,
      //! error: [InvalidPolicy] A mask names its function as schema.function or catalog.schema.function, with no backticks or arguments, but this one has "hide". Correct "function" or "removed".
      @Mask(removed = "s.hide(x)") String called,
      //! error: [InvalidPolicy] A mask names its function as schema.function or catalog.schema.function, with no backticks or arguments, but this one has "s.hide(x)". Correct "function" or "removed".
      @Mask(function = "s.new", removed = "s.old") String both) {}
      //! error: [InvalidPolicy] A mask is either set or removed, but this one is both. Take out "removed" and keep "function" to replace a live one, or keep only "removed".

  @DeltaTable
  @Check(name = "positive", expression = "id > 0")
  record Checked(@Mask(function = "s.f") long id) {}
  //! warning: [CheckBesidePolicy] Unity Catalog takes no CHECK on a table with a mask, but this one has "positive", so a sync will refuse it. Remove the @Check or "checkEnum", or the mask.
}
