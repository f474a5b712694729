package dev.deltarecords.processor.internal.check;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.type.ArrayType;
import dev.deltarecords.domain.type.ColumnPath;
import dev.deltarecords.domain.type.DataType;
import dev.deltarecords.domain.type.DecimalType;
import dev.deltarecords.domain.type.MapType;
import dev.deltarecords.domain.type.ScalarType;
import dev.deltarecords.domain.type.StructField;
import dev.deltarecords.domain.type.StructType;
import dev.deltarecords.processor.internal.source.JavaType;
import dev.deltarecords.processor.internal.source.JavaType.Kind;
import dev.deltarecords.processor.internal.source.JavaType.Named;
import dev.deltarecords.processor.internal.source.Position;
import dev.deltarecords.processor.internal.source.Sources;
import dev.deltarecords.processor.internal.source.TypeSource;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a Java type its column type, taking from {@code type} only what Java leaves open. */
final class TypeMapper {
  /** Lets the other checks go on after a type has failed. */
  private static final DataType STAND_IN = ScalarType.STRING;

  /** A part of a {@code type} argument, and the component that has the argument. */
  record Stated(DataType type, TypeUse by) {
    Stated part(DataType part) {
      return new Stated(part, by);
    }
  }

  /** Maps a record's components to fields. */
  interface Fields {
    List<StructField> of(
        TypeSource record,
        EnclosingRecords enclosing,
        ColumnPath path,
        List<Position> via,
        @Nullable Stated stated);
  }

  private final Sources sources;
  private final List<Finding> findings;
  private final Fields fields;

  TypeMapper(Sources sources, List<Finding> findings, Fields fields) {
    this.sources = sources;
    this.findings = findings;
    this.fields = fields;
  }

  /**
   * Maps a component's type.
   *
   * @param outer what the {@code type} of a component further out says about this one
   */
  DataType map(TypeUse use, EnclosingRecords enclosing, ColumnPath path, @Nullable Stated outer) {
    String ddl = use.column.text("type");
    Stated stated = use.hasDigits() ? null : outer;
    if (!ddl.isEmpty()) {
      try {
        stated = new Stated(DataType.parse(ddl), use);
      } catch (IllegalArgumentException unreadable) {
        return fail(
            use,
            Code.INVALID_TYPE.at(use.trailTo("type"), String.valueOf(unreadable.getMessage())));
      }
    }
    JavaType javaType = use.component.type();
    DataType type = map(javaType, use, enclosing, path, stated);
    if (use.hasDigits() && !use.usedPrecision && !use.failed) {
      findings.add(
          Code.UNUSED_PRECISION.at(
              use.trailTo(use.column.has("precision") ? "precision" : "scale"),
              ddl.isEmpty() ? javaType + " has none" : "\"type\" already gives the whole type"));
    }
    boolean overridden = outer != null && (use.hasDigits() || !ddl.isEmpty());
    return overridden && !use.failed && !type.hasStructureOf(requireNonNull(outer).type())
        ? mismatch(type.ddl(), outer)
        : type;
  }

  private DataType map(
      JavaType type,
      TypeUse use,
      EnclosingRecords enclosing,
      ColumnPath path,
      @Nullable Stated stated) {
    ScalarType scalar = KnownTypes.scalar(type);
    if (scalar != null) {
      return stated == null ? scalar : scalar(type, scalar, stated);
    }
    if (type instanceof JavaType.ArrayOf array) {
      return array(type, array.element(), use, enclosing, path, stated);
    }
    Named named = (Named) type;
    EnclosingRecords.Bound bound =
        named.kind() == Kind.VARIABLE ? enclosing.bindings().get(named.name()) : null;
    if (bound != null) {
      return map(
          bound.type(), use.hasDigits() ? use : bound.use(), bound.enclosing(), path, stated);
    } else if (named.kind() == Kind.MISSING) {
      return fail(use, Code.UNRESOLVED.at(use.trail(), "the type " + named));
    } else if (named.kind() == Kind.RECORD) {
      return struct(named, use, enclosing, path, stated);
    } else if (named.name().equals(KnownTypes.OPTIONAL)) {
      return map(named.argument(0), use, enclosing, path, stated);
    } else if (KnownTypes.LISTS.contains(named.name())) {
      return array(type, named.argument(0), use, enclosing, path, stated);
    } else if (named.name().equals(KnownTypes.MAP)) {
      return dictionary(named, use, enclosing, path, stated);
    } else if (named.name().equals(KnownTypes.DECIMAL)) {
      return decimal(named, use, stated);
    }
    return stated != null
        ? stated.type()
        : fail(use, Code.UNMAPPED_TYPE.at(use.trail(), named, KnownTypes.remedyFor(named)));
  }

  /** Finds a record that a component uses, unless that would be recursion. */
  Optional<TypeSource> record(Named type, TypeUse use, EnclosingRecords enclosing) {
    if (enclosing.records().contains(type.name())) {
      fail(use, Code.RECURSIVE_RECORD.at(use.trail(), type));
      return Optional.empty();
    }
    Optional<TypeSource> record = sources.type(type.name());
    if (record.isEmpty()) {
      fail(use, Code.UNRESOLVED.at(use.trail(), "the type " + type));
    }
    return record;
  }

  private DataType scalar(JavaType type, ScalarType scalar, Stated stated) {
    boolean jsonText =
        stated.type() == ScalarType.VARIANT
            && type instanceof Named named
            && named.name().equals(KnownTypes.STRING);
    return stated.type().hasStructureOf(scalar) || jsonText
        ? stated.type()
        : mismatch(type, stated);
  }

  private DataType decimal(Named type, TypeUse use, @Nullable Stated stated) {
    if (stated != null) {
      return stated.type() instanceof DecimalType ? stated.type() : mismatch(type, stated);
    }
    if (!use.column.has("precision")) {
      return fail(use, Code.MISSING_PRECISION.at(use.trail(), use.component.name()));
    }
    use.usedPrecision = true;
    return new DecimalType(
        (int) use.column.number("precision", 0), (int) use.column.number("scale", 0));
  }

  private DataType array(
      JavaType type,
      JavaType element,
      TypeUse use,
      EnclosingRecords enclosing,
      ColumnPath path,
      @Nullable Stated stated) {
    Stated inner = null;
    if (stated != null) {
      if (!(stated.type() instanceof ArrayType array)) {
        return mismatch(type, stated);
      }
      inner = stated.part(array.element());
    }
    return new ArrayType(map(element, use, enclosing, path.child("element"), inner));
  }

  private DataType dictionary(
      Named type,
      TypeUse use,
      EnclosingRecords enclosing,
      ColumnPath path,
      @Nullable Stated stated) {
    Stated key = null;
    Stated value = null;
    if (stated != null) {
      if (!(stated.type() instanceof MapType map)) {
        return mismatch(type, stated);
      }
      key = stated.part(map.key());
      value = stated.part(map.value());
    }
    return new MapType(
        map(type.argument(0), use, enclosing, path.child("key"), key),
        map(type.argument(1), use, enclosing, path.child("value"), value));
  }

  private DataType struct(
      Named type,
      TypeUse use,
      EnclosingRecords enclosing,
      ColumnPath path,
      @Nullable Stated stated) {
    if (stated != null && !(stated.type() instanceof StructType)) {
      return mismatch(type, stated);
    }
    Optional<TypeSource> record = record(type, use, enclosing);
    if (record.isEmpty()) {
      return STAND_IN;
    }
    StructType struct =
        new StructType(
            fields.of(
                record.get(), enclosing.enter(record.get(), type, use), path, use.trail(), stated));
    if (stated != null && !fieldNames(struct).equals(fieldNames((StructType) stated.type()))) {
      return mismatch(type + ", with the fields " + fieldNames(struct) + ",", stated);
    }
    return struct;
  }

  private static List<String> fieldNames(StructType struct) {
    return struct.fields().stream().map(field -> field.name().toLowerCase(Locale.ROOT)).toList();
  }

  private DataType mismatch(Object javaType, Stated stated) {
    return fail(
        stated.by(),
        Code.TYPE_MISMATCH.at(stated.by().trailTo("type"), javaType, stated.type().ddl()));
  }

  private DataType fail(TypeUse use, Finding finding) {
    use.failed = true;
    findings.add(finding);
    return STAND_IN;
  }
}
