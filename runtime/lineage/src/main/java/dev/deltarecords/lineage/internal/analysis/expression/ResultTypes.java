package dev.deltarecords.lineage.internal.analysis.expression;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deltarecords.lineage.internal.analysis.value.Types;
import dev.deltarecords.lineage.internal.analysis.value.Value;
import dev.deltarecords.lineage.internal.plan.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The result types of functions. The dump has a type only on references and casts, so the outermost
 * columns of a query need these. A function that is not listed has an unknown type.
 */
final class ResultTypes {
  private static final Map<String, Function<Call, JsonNode>> RULES = new HashMap<>();

  static {
    fixed(
        "boolean",
        """
        And Or Not EqualTo EqualNullSafe LessThan LessThanOrEqual GreaterThan GreaterThanOrEqual
        Like ILike RLike LikeAny LikeAll NotLikeAny NotLikeAll InSet IsNull IsNotNull IsNaN Contains
        StartsWith EndsWith ArrayContains ArrayExists ArrayForAll ArraysOverlap MapContainsKey BoolAnd
        BoolOr AtLeastNNonNulls IsValidUTF8 IsVariantNull Luhncheck XPathBoolean""");
    fixed(
        "integer",
        """
        RowNumber Rank DenseRank NTile Year Quarter Month DayOfMonth DayOfWeek DayOfYear WeekDay
        WeekOfYear YearOfWeek Hour Minute Second DateDiff UnixDate Length BitLength OctetLength Ascii
        Size ArraySize StringInstr StringLocate FindInSet Levenshtein RegExpCount RegExpInStr
        LengthOfJsonArray Murmur3Hash BitwiseCount SparkPartitionID ExtractANSIIntervalDays
        ExtractANSIIntervalYears XPathInt""");
    fixed(
        "long",
        """
        Count CountIf RegrCount HyperLogLogPlusPlus IntegralDivide ArrayPosition Crc32 XxHash64
        Factorial WidthBucket UnixTimestamp ToUnixTimestamp UnixSeconds UnixMillis UnixMicros
        TimestampDiff MonotonicallyIncreasingID HllSketchEstimate XPathLong""");
    fixed(
        "byte",
        "BitwiseGet ExtractANSIIntervalMonths ExtractANSIIntervalHours ExtractANSIIntervalMinutes");
    fixed("decimal(8,6)", "SecondWithFraction ExtractANSIIntervalSeconds");
    fixed(
        "double",
        """
        Sqrt Cbrt Pow Exp Expm1 Log Log2 Log10 Log1p Logarithm Sin Cos Tan Cot Sec Csc Asin Acos Atan
        Atan2 Sinh Cosh Tanh Asinh Acosh Atanh Hypot ToDegrees ToRadians Rint Signum Pi EulerNumber
        Rand Randn StddevSamp StddevPop VarianceSamp VariancePop Corr CovSample CovPopulation Skewness
        Kurtosis RegrR2 RegrSXX RegrSXY RegrSYY RegrSlope RegrIntercept CumeDist PercentRank
        MonthsBetween XPathDouble""");
    fixed(
        "string",
        """
        ConcatWs ArrayJoin Base64 Bin Hex Conv Chr Md5 Sha1 Sha2 Uuid FormatNumber FormatString
        DateFormatClass FromUnixTime DayName MonthName ToCharacter StringDecode StringSpace
        GetJsonObject StructsToJson StructsToCsv StructsToXml SchemaOfJson SchemaOfCsv TypeOf
        CurrentCatalog CurrentDatabase CurrentUser CurrentTimeZone InputFileName SparkVersion RandStr
        ParseUrl TryParseUrl UrlEncode UrlDecode XPathString""");
    fixed(
        "binary",
        "Encode UnBase64 Unhex ToBinary AesEncrypt AesDecrypt HllSketchAgg HllUnion HllUnionAgg");
    fixed(
        "date",
        """
        CurrentDate ParseToDate MakeDate DateFromUnixDate DateAdd DateSub DateAddInterval
        DateAddYMInterval AddMonths LastDay NextDay TruncDate""");
    fixed(
        "timestamp",
        """
        CurrentTimestamp Now TruncTimestamp FromUTCTimestamp ToUTCTimestamp SecondsToTimestamp
        MillisToTimestamp MicrosToTimestamp""");
    fixed("timestamp_ntz", "LocalTimestamp ConvertTimezone");
    fixed("interval", "MakeInterval MultiplyInterval DivideInterval");
    fixed("interval day", "SubtractDates");
    fixed(
        "interval day to second",
        "SubtractTimestamps MakeDTInterval MultiplyDTInterval DivideDTInterval");
    fixed("interval year to month", "MakeYMInterval MultiplyYMInterval DivideYMInterval");
    fixed("variant", "ParseJson ToVariantObject");
    rule(
        call -> call.type(0),
        """
        Min Max MinBy MaxBy First Last AnyValue Mode Lag Lead NthValue Greatest Least NaNvl Abs
        UnaryMinus UnaryPositive BitwiseAnd BitwiseOr BitwiseXor BitwiseNot BitAndAgg BitOrAgg
        BitXorAgg ShiftLeft ShiftRight ShiftRightUnsigned Concat Upper Lower InitCap Substring
        SubstringIndex Left Right Reverse Overlay StringTrim StringTrimLeft StringTrimRight
        StringTrimBoth StringLPad StringRPad StringRepeat StringReplace StringTranslate SplitPart
        SoundEx Mask RegExpExtract RegExpReplace RegExpSubStr ListAgg TimeAdd TimestampAddInterval
        TimestampAddYMInterval ArrayFilter ArraySort SortArray ArrayDistinct ArrayExcept
        ArrayIntersect ArrayUnion ArrayRemove ArrayAppend ArrayPrepend ArrayInsert ArrayCompact
        Shuffle Slice TryEval MapFilter MapConcat""");
    rule(call -> call.type(1), "TimestampAdd Elt");
    rule(call -> call.type(call.arguments.size() - 1), "ArrayAggregate");
    rule(call -> Types.item(call.type(0)), "ElementAt Get ArrayMin ArrayMax Flatten");
    rule(
        call -> Types.array(call.type(0)),
        "CreateArray CollectList CollectSet ArrayRepeat Sequence StringSplit RegExpExtractAll JsonObjectKeys");
    rule(call -> Types.array(call.type(call.arguments.size() - 1)), "ArrayTransform ZipWith");
    rule(call -> Types.array(Types.key(call.type(0))), "MapKeys");
    rule(call -> Types.array(Types.item(call.type(0))), "MapValues");
    rule(call -> Types.map(call.type(0), call.type(1)), "CreateMap");
    rule(call -> Types.map(call.type(0), call.type(0)), "StringToMap");
    rule(call -> Types.map(Types.item(call.type(0)), Types.item(call.type(1))), "MapFromArrays");
    rule(call -> Types.map(call.type(1), Types.item(call.type(0))), "TransformKeys");
    rule(call -> Types.map(Types.key(call.type(0)), call.type(1)), "TransformValues");
    rule(call -> call.node.field("schema"), "JsonToStructs CsvToStructs XmlToStructs");
    rule(call -> call.node.field("targetType"), "VariantGet");
    rule(call -> call.node.field("toType"), "PreciseTimestampConversion");
    rule(call -> call.arithmetic(Decimal::plus), "Add Subtract");
    rule(call -> call.arithmetic(Decimal::times), "Multiply");
    rule(call -> call.arithmetic(Decimal::dividedBy), "Divide");
    rule(call -> call.arithmetic(Decimal::remainder), "Remainder Pmod");
    rule(call -> call.numeric(Decimal::sum, Types.LONG, Types.DOUBLE), "Sum");
    rule(call -> call.numeric(Decimal::average, Types.DOUBLE, Types.DOUBLE), "Average");
    rule(call -> call.numeric(Decimal::whole, Types.LONG, Types.LONG), "Ceil Floor");
    rule(call -> call.numeric(unused -> Types.DOUBLE, Types.DOUBLE, Types.DOUBLE), "Median");
    rule(
        call -> call.numeric(call::rounded, call.type(0), call.type(0)),
        "Round BRound RoundCeil RoundFloor");
    rule(
        call ->
            call.perPercentage(call.numeric(unused -> Types.DOUBLE, Types.DOUBLE, Types.DOUBLE)),
        "Percentile PercentileCont PercentileDisc");
    rule(call -> call.perPercentage(call.type(0)), "ApproximatePercentile");
  }

  private ResultTypes() {}

  static JsonNode of(Node node, List<Value> arguments) {
    if (Types.isKnown(node.field("dataType"))) {
      return node.field("dataType");
    }
    Function<Call, JsonNode> rule = RULES.get(node.name());
    return rule == null ? Types.UNKNOWN : rule.apply(new Call(node, arguments));
  }

  private static void fixed(String type, String classes) {
    JsonNode named = Types.named(type);
    rule(call -> named, classes);
  }

  private static void rule(Function<Call, JsonNode> rule, String classes) {
    Pattern.compile("\\s+").splitAsStream(classes).forEach(name -> RULES.put(name, rule));
  }

  private record Call(Node node, List<Value> arguments) {
    JsonNode type(int position) {
      return position >= 0 && position < arguments.size()
          ? arguments.get(position).type()
          : Types.UNKNOWN;
    }

    /** Analysis has cast the operands to one type, unless they are decimals or intervals. */
    JsonNode arithmetic(BiFunction<Decimal, Decimal, JsonNode> onDecimals) {
      Decimal left = Decimal.of(type(0));
      Decimal right = Decimal.of(type(1));
      if (left != null && right != null) {
        return onDecimals.apply(left, right);
      }
      return type(0).equals(type(1)) ? type(0) : Types.UNKNOWN;
    }

    JsonNode numeric(Function<Decimal, JsonNode> onDecimal, JsonNode onWhole, JsonNode onFloating) {
      Decimal decimal = Decimal.of(type(0));
      return switch (type(0).asText()) {
        case "byte", "short", "integer", "long" -> onWhole;
        case "float", "double" -> onFloating;
        default -> decimal != null ? onDecimal.apply(decimal) : Types.UNKNOWN;
      };
    }

    JsonNode rounded(Decimal decimal) {
      String places = arguments.size() == 2 ? arguments.get(1).text() : "";
      return places.matches("-?\\d{1,2}")
          ? decimal.rounded(Integer.parseInt(places))
          : Types.UNKNOWN;
    }

    JsonNode perPercentage(JsonNode result) {
      return type(1).isObject()
          ? Types.array(result)
          : Types.isKnown(type(1)) ? result : Types.UNKNOWN;
    }
  }
}
