package dev.deltarecords.commands.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deltarecords.commands.fixtures.Fixtures;
import dev.deltarecords.commands.fixtures.Manual;
import dev.deltarecords.commands.fixtures.Run;
import dev.deltarecords.commands.internal.diagram.DiagramFormat;
import dev.deltarecords.domain.table.Column;
import dev.deltarecords.domain.table.DesiredTable;
import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.TableName;
import dev.deltarecords.domain.type.ScalarType;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class DiagramTest {
  @TempDir Path folder;

  private static Run drawTpch(Optional<Path> out) {
    var tpch = Declarations.onClassPath(Fixtures.EXAMPLES.toString(), List.of(Fixtures.TPCH));
    return Run.of(() -> Command.diagram(tpch, Optional.empty(), Optional.empty(), List.of(), out));
  }

  private static List<Element> all(Element root, String tag) {
    NodeList nodes = root.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }

  private static List<Element> groups(String svg, String kind) throws Exception {
    Element root =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)))
            .getDocumentElement();
    return all(root, "g").stream()
        .filter(group -> group.getAttribute("class").equals(kind))
        .toList();
  }

  private static int[] numbers(String text) {
    return Pattern.compile("-?\\d+")
        .matcher(text)
        .results()
        .mapToInt(number -> Integer.parseInt(number.group()))
        .toArray();
  }

  @Test
  void nothingOverlapsInTpch() throws Exception {
    String svg = drawTpch(Optional.empty()).expect(0).out();
    List<Rectangle2D> boxes = new ArrayList<>();
    for (Element table : groups(svg, "table")) {
      int[] at = numbers(table.getAttribute("transform"));
      Element frame = all(table, "rect").get(0);
      int[] size = numbers(frame.getAttribute("width") + " " + frame.getAttribute("height"));
      var inside = new Rectangle2D.Double(at[0] + 1, at[1] + 1, size[0] - 2, size[1] - 2);
      assertThat(boxes).noneMatch(inside::intersects);
      boxes.add(inside);
    }
    assertThat(boxes).hasSize(8);
    assertThat(groups(svg, "row")).hasSize(61);
    assertThat(groups(svg, "key"))
        .hasSize(10)
        .allSatisfy(
            key -> {
              int[] route = numbers(all(key, "path").get(0).getAttribute("d"));
              for (int i = 2; i < route.length; i += 2) {
                var segment = new Line2D.Double(route[i - 2], route[i - 1], route[i], route[i + 1]);
                assertThat(boxes).noneMatch(segment::intersects);
              }
            });
    assertThat(Manual.DOCS.resolve("images/tpch.svg")).usingCharset(UTF_8).hasContent(svg);
  }

  @Test
  void theExtensionPicksTheFormat() {
    for (String name : List.of("d.HTML", "d.mmd")) {
      drawTpch(Optional.of(folder.resolve(name))).expect(0);
    }
    assertThat(folder.resolve("d.HTML"))
        .content(UTF_8)
        .startsWith("<!DOCTYPE html>")
        .contains("<svg");
    assertThat(folder.resolve("d.mmd"))
        .content(UTF_8)
        .contains(
            "t6[\"partsupp\"] {",
            "bigint ps_partkey PK, FK",
            "t6 ||--o{ t2 : \"l_partkey, l_suppkey\"");
  }

  @Test
  void usersTextStaysTextAndWideTablesKeepTheirKeys() throws Exception {
    String nasty = "<b>&\"'%s\0";
    List<DesiredTable> tables =
        List.of(
            DesiredTable.builder(TableName.of("c", "s", "<i>"))
                .comment(nasty)
                .column(Column.of(nasty, ScalarType.INT).withComment(nasty))
                .columns(
                    IntStream.range(0, 99)
                        .mapToObj(i -> Column.of("c" + i, ScalarType.INT))
                        .toList())
                .foreignKey(ForeignKey.of("c98", TableName.of("c", "other", "undeclared"), "id"))
                .build());
    String svg = DiagramFormat.SVG.render(tables);
    assertThat(groups(svg, "table"))
        .hasSize(2)
        .first()
        .extracting(Element::getTextContent)
        .asString()
        .contains("<b>&\"'%s", "c98", "59 more columns");
    assertThat(DiagramFormat.HTML.render(tables)).doesNotContain("<b>", "<i>");
    assertThat(DiagramFormat.MERMAID.render(tables))
        .contains("#60;b#62;#38;#34;")
        .doesNotContain("<");
  }
}
