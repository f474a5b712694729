package dev.deltarecords.lineage.internal.analysis.expression;

import static java.util.stream.Collectors.toMap;

import dev.deltarecords.lineage.internal.analysis.state.TableNames;
import dev.deltarecords.lineage.internal.plan.Node;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The SQL names of Spark's expression classes. */
public final class FunctionNames {
  /** Classes whose SQL name is not their own name in upper snake case. */
  private static final Map<String, String> IRREGULAR =
      pairs(
          """
      ApproximatePercentile=approx_percentile ArrayAggregate=aggregate ArrayExists=exists
      ArrayFilter=filter ArrayForAll=forall ArrayTransform=transform Average=avg BRound=bround
      BitAndAgg=bit_and BitOrAgg=bit_or BitXorAgg=bit_xor BitwiseCount=bit_count BitwiseGet=bit_get
      CountMinSketchAgg=count_min_sketch CovPopulation=covar_pop CovSample=covar_samp
      CreateArray=array CreateMap=map CsvToStructs=from_csv CurrentTimeZone=current_timezone
      DateDiff=datediff DateFormatClass=date_format DayName=dayname DayOfMonth=dayofmonth
      DayOfWeek=dayofweek DayOfYear=dayofyear EulerNumber=e ExtractANSIIntervalDays=extract_days
      FromUnixTime=from_unixtime HyperLogLogPlusPlus=approx_count_distinct InitCap=initcap
      IsNaN=isnan JsonToStructs=from_json LengthOfJsonArray=json_array_length ListAgg=listagg
      LocalTimestamp=localtimestamp Log=ln Logarithm=log Luhncheck=luhn_check
      MakeTimestampFromDateTime=make_timestamp MicrosToTimestamp=timestamp_micros
      MillisToTimestamp=timestamp_millis MonthName=monthname Murmur3Hash=hash NTile=ntile
      NaNvl=nanvl NullIf=nullif NullIfZero=nullifzero ParseToDate=to_date
      ParseToTimestamp=to_timestamp PosExplode=posexplode RandStr=randstr RegExpCount=regexp_count
      RegExpExtract=regexp_extract RegExpExtractAll=regexp_extract_all RegExpInStr=regexp_instr
      RegExpReplace=regexp_replace RegExpSubStr=regexp_substr RegrAvgX=regr_avgx RegrAvgY=regr_avgy
      RoundCeil=ceil RoundFloor=floor SecondsToTimestamp=timestamp_seconds SoundEx=soundex
      SparkVersion=version StringDecode=decode StringInstr=instr StringLPad=lpad
      StringLocate=locate StringRPad=rpad StringRepeat=repeat StringReplace=replace
      StringSpace=space StringSplit=split StringToMap=str_to_map StringTranslate=translate
      StringTrim=trim StringTrimBoth=btrim StringTrimLeft=ltrim StringTrimRight=rtrim
      StructsToCsv=to_csv StructsToJson=to_json StructsToXml=to_xml TimestampAdd=timestampadd
      TimestampDiff=timestampdiff ToCharacter=to_char ToDegrees=degrees ToRadians=radians
      TruncDate=trunc TruncTimestamp=date_trunc TypeOf=typeof UnBase64=unbase64
      VariancePop=var_pop VarianceSamp=var_samp WeekDay=weekday WeekOfYear=weekofyear
      XPathBoolean=xpath_boolean XPathDouble=xpath_double XPathFloat=xpath_float XPathInt=xpath_int
      XPathList=xpath XPathLong=xpath_long XPathShort=xpath_short XPathString=xpath_string
      XmlToStructs=from_xml XxHash64=xxhash64 ZeroIfNull=zeroifnull
      """);

  private FunctionNames() {}

  public static String of(Node node) {
    String given =
        switch (node.name()) {
          case "ScalaUDF" -> node.field("udfName").asText("udf");
          case "PythonUDF", "PythonUDAF", "PythonUDTF", "HiveSimpleUDF", "HiveGenericUDF" ->
              node.field("name").asText("udf");
          case "StaticInvoke", "Invoke" -> snakeCase(node.text("functionName"));
          case "UnresolvedFunction" -> String.join(".", TableNames.typedName(node));
          default -> IRREGULAR.get(node.name());
        };
    return (given != null ? given : snakeCase(node.name())).toUpperCase(Locale.ROOT);
  }

  private static String snakeCase(String name) {
    StringBuilder snake = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      if (i > 0
          && Character.isUpperCase(name.charAt(i))
          && (!Character.isUpperCase(name.charAt(i - 1))
              || (i + 1 < name.length() && Character.isLowerCase(name.charAt(i + 1))))) {
        snake.append('_');
      }
      snake.append(name.charAt(i));
    }
    return snake.toString();
  }

  private static Map<String, String> pairs(String table) {
    return Pattern.compile("(\\w+)=(\\w+)")
        .matcher(table)
        .results()
        .collect(toMap(pair -> pair.group(1), pair -> pair.group(2)));
  }
}
