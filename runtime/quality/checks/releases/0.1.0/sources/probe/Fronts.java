package probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.*;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.*;
import org.w3c.dom.*;

/** Reads the command line and the Maven plugin from outside, as a user's script would. */
final class Fronts {
  private static final XPath XPATH = XPathFactory.newInstance().newXPath();

  private Fronts() {}

  static void mavenPlugin(Facts facts, Path project) throws Exception {
    Document plugin =
        DocumentBuilderFactory.newInstance().newDocumentBuilder()
            .parse(project.resolve("runtime/maven-plugin/target/classes/META-INF/maven/plugin.xml").toFile());
    facts.put("prefix", XPATH.evaluate("/plugin/goalPrefix", plugin));
    for (Node mojo : nodes("//mojo", plugin)) {
      String goal = XPATH.evaluate("goal", mojo);
      List<String> required = new ArrayList<>();
      for (Node parameter : nodes("parameters/parameter[editable='true']", mojo)) {
        String name = XPATH.evaluate("name", parameter);
        String fallback = XPATH.evaluate("configuration/" + name + "/@default-value", mojo);
        facts.put(goal + " " + name,
            List.of(XPATH.evaluate("type", parameter), XPATH.evaluate("configuration/" + name, mojo), fallback));
        if (XPATH.evaluate("required", parameter).equals("true") && fallback.isEmpty()) {
          required.add(name);
        }
      }
      facts.put(goal + " requires", String.join(" ", required));
    }
  }

  private static List<Node> nodes(String path, Node from) throws XPathException {
    List<Node> nodes = new ArrayList<>();
    XPATH.evaluateExpression(path, from, XPathNodes.class).forEach(nodes::add);
    return nodes;
  }

  static void commandLine(Facts facts, Path project, Path recorded) throws Exception {
    String help = run(project, "--help");
    options(facts, "delta-records", help);
    for (String command : all("(?m)^  ([a-z-]+)  ", help.substring(help.indexOf("Commands:")))) {
      options(facts, command, run(project, command, "--help"));
    }
    // The command line adds fields to the report.
    String classes = Path.of(Fronts.class.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    facts.fields("plan json",
        Facts.json(run(project, "plan", "-cp", classes, "--package", "next", "--format", "json",
            "--catalog", "next=dev", "--target", "snapshot:" + recorded.resolve("snapshot.json"),
            "--jobs", recorded.resolve("jobs").toString(), "--allow-impact", "email")));
  }

  private static void options(Facts facts, String command, String help) {
    Matcher option = Pattern.compile("(?m)^ {2,6}(?:(-\\w+), )?(--[\\w-]+)(=?)").matcher(help.split("Examples:")[0]);
    while (option.find()) {
      String kind = option.group(3).isEmpty() ? "flag" : "takes a value";
      facts.put(command + " " + option.group(2), kind);
      if (option.group(1) != null) {
        facts.put(command + " " + option.group(1), "short for " + option.group(2));
      }
    }
    String synopsis = all("(?s)Usage: (.*?)\\R\\S", help).get(0);
    all("\\[(--[\\w-]+)=[^]]*]\\.\\.\\.", synopsis).forEach(name -> facts.put(command + " " + name + " repeats", true));
    facts.put(command + " requires", String.join(" ", all("\\s(--?[\\w-]+)", synopsis)));
    for (String formats : all("--format=F +([a-z, ]+)\\.", help)) {
      List.of(formats.split(", ")).forEach(format -> facts.put(command + " --format " + format, "present"));
    }
  }

  private static List<String> all(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static String run(Path project, String... arguments) throws Exception {
    String script = File.separatorChar == '/' ? "delta-records" : "delta-records.cmd";
    List<String> line = new ArrayList<>(List.of(arguments));
    line.add(0, project.resolve("runtime/cli/target/delta-records/bin").resolve(script).toString());
    ProcessBuilder builder = new ProcessBuilder(line).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().putAll(Map.of("DELTA_RECORDS_CACHE", "off", "AWS_EC2_METADATA_DISABLED", "true"));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IllegalStateException(line + " failed:\n" + output);
    }
    return output;
  }
}
