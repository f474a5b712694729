package dev.deltarecords.commands.internal.diagram;

import static java.util.Objects.requireNonNull;

import dev.deltarecords.domain.table.ForeignKey;
import dev.deltarecords.domain.table.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Where the boxes and links go, as ELK's layered algorithm places them. */
record Layout(
    int width, int height, Map<Card, Point> cards, Map<Diagram.Link, List<Point>> routes) {
  record Point(int x, int y) {
    static Point near(double x, double y) {
      return new Point((int) Math.round(x), (int) Math.round(y));
    }
  }

  /** A card in ELK's graph. Links to one row share a port, so that they join before the arrow. */
  private record Node(Card card, ElkNode shape, Map<String, ElkPort> ports) {
    ElkPort port(PortSide side, List<String> columns) {
      int y = card.anchor(columns);
      return ports.computeIfAbsent(
          side + " " + y,
          key -> {
            ElkPort port = ElkGraphUtil.createPort(shape);
            port.setProperty(CoreOptions.PORT_SIDE, side);
            port.setLocation(side == PortSide.EAST ? card.width() : 0, y);
            return port;
          });
    }
  }

  static Layout of(Diagram diagram, int mostRows) {
    ElkNode graph = graph();
    Map<TableName, Node> nodes = new LinkedHashMap<>();
    for (Diagram.Box box : diagram.boxes()) {
      Card card = Card.of(box, mostRows);
      ElkNode shape = ElkGraphUtil.createNode(graph);
      shape.setDimensions(card.width(), card.height());
      shape.setProperty(CoreOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
      nodes.put(box.name(), new Node(card, shape, new HashMap<>()));
    }
    Map<Diagram.Link, ElkEdge> edges = new LinkedHashMap<>();
    for (Diagram.Link link : diagram.links()) {
      ForeignKey key = link.key();
      PortSide arrival = link.from().equals(key.references()) ? PortSide.EAST : PortSide.WEST;
      edges.put(
          link,
          ElkGraphUtil.createSimpleEdge(
              requireNonNull(nodes.get(link.from())).port(PortSide.EAST, key.columns()),
              requireNonNull(nodes.get(key.references())).port(arrival, key.referencedColumns())));
    }
    new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());

    Map<Card, Point> cards = new LinkedHashMap<>();
    nodes
        .values()
        .forEach(
            node -> cards.put(node.card(), Point.near(node.shape().getX(), node.shape().getY())));
    Map<Diagram.Link, List<Point>> routes = new LinkedHashMap<>();
    edges.forEach((link, edge) -> routes.put(link, route(edge.getSections().get(0))));
    return new Layout(
        (int) Math.ceil(graph.getWidth()), (int) Math.ceil(graph.getHeight()), cards, routes);
  }

  private static ElkNode graph() {
    // Registers the options' defaults.
    LayoutMetaDataService.getInstance(Layout.class.getClassLoader());
    ElkNode graph = ElkGraphUtil.createGraph();
    graph.setProperty(CoreOptions.DIRECTION, Direction.RIGHT);
    graph.setProperty(CoreOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
    graph.setProperty(CoreOptions.SPACING_NODE_NODE, 32.0);
    graph.setProperty(CoreOptions.SPACING_COMPONENT_COMPONENT, 32.0);
    graph.setProperty(CoreOptions.SPACING_EDGE_NODE, 20.0);
    graph.setProperty(CoreOptions.SPACING_NODE_SELF_LOOP, 22.0);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 48.0);
    graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 22.0);
    graph.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.BRANDES_KOEPF);
    return graph;
  }

  private static List<Point> route(ElkEdgeSection section) {
    List<Point> points =
        new ArrayList<>(List.of(Point.near(section.getStartX(), section.getStartY())));
    section.getBendPoints().forEach(bend -> points.add(Point.near(bend.getX(), bend.getY())));
    points.add(Point.near(section.getEndX(), section.getEndY()));
    return points;
  }
}
