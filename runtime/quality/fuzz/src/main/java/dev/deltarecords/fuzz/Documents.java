package dev.deltarecords.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/**
 * Turns the fuzzer's bytes into a document. Changing bytes mostly breaks JSON before our code sees
 * it, so an input that starts with a marker is instead a seed's number and edits to its tree.
 */
final class Documents {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final byte MARKER = 1;
  private static final int EDIT_BYTES = 5;
  private static final int MAX_EDITS = 8;
  private static final int SCRIPTS = 200;
  private static final JsonNode ODD_VALUES =
      tree(
          """
          [null, true, false, 0, -1, 1, 2, 1.5, 2147483647, -2147483648, 99999999999999999999, 1e999,
           "", " ", ".", "`", "a.b", "\\u0000", "\\ud800", [], {}, [[]], [null], [{}], [""]]"""
              .getBytes(UTF_8));

  private final List<byte[]> seeds;
  private final List<JsonNode> trees;

  /** A value, and the ways to change it where it stands. */
  private record Place(
      String field,
      JsonNode value,
      Consumer<JsonNode> set,
      Consumer<JsonNode> insert,
      Runnable remove) {}

  Documents(List<byte[]> seeds) {
    this.seeds = seeds;
    this.trees =
        seeds.stream()
            .filter(seed -> seed[0] == '{' || seed[0] == '[')
            .map(Documents::tree)
            .toList();
  }

  /** Returns the seeds; for JSON, which is long, a few of them and single edits spread over all. */
  List<byte[]> firstInputs() {
    List<byte[]> inputs =
        new ArrayList<>(
            seeds.subList(0, trees.isEmpty() ? seeds.size() : Math.min(seeds.size(), 4)));
    Random random = new Random(0);
    for (int i = 0; i < SCRIPTS && !trees.isEmpty(); i++) {
      byte[] edit = new byte[EDIT_BYTES];
      random.nextBytes(edit);
      inputs.add(ByteBuffer.allocate(2 + EDIT_BYTES).put(MARKER).put((byte) i).put(edit).array());
    }
    return inputs;
  }

  byte[] of(byte[] input) throws IOException {
    if (trees.isEmpty() || input.length < 2 || input[0] != MARKER) {
      return input;
    }
    JsonNode root = trees.get(Byte.toUnsignedInt(input[1]) % trees.size()).deepCopy();
    ByteBuffer edits = ByteBuffer.wrap(input, 2, input.length - 2);
    for (int i = 0; i < MAX_EDITS && edits.remaining() >= EDIT_BYTES; i++) {
      List<Place> places = new ArrayList<>();
      collect("", root, places);
      if (!places.isEmpty()) {
        edit(places, Byte.toUnsignedInt(edits.get()), edits.getChar(), edits.getChar());
      }
    }
    return MAPPER.writeValueAsBytes(root);
  }

  private static void edit(List<Place> places, int kind, int where, int choice) {
    Place place = places.get(where % places.size());
    List<Place> alike =
        places.stream().filter(other -> other.field().equals(place.field())).toList();
    JsonNode similar = alike.get(choice % alike.size()).value().deepCopy();
    String text = place.value().asText();
    int cut = (choice >> 8) % (text.length() + 1);
    switch (kind % 8) {
      case 0 -> place.remove().run();
      case 1 -> place.set().accept(ODD_VALUES.get(choice % ODD_VALUES.size()).deepCopy());
      case 2 -> place.set().accept(places.get(choice % places.size()).value().deepCopy());
      case 3 -> place.insert().accept(similar);
      case 4 ->
          place
              .set()
              .accept(
                  place.value().isNumber()
                      ? LongNode.valueOf(place.value().asLong() + (byte) choice % 4)
                      : TextNode.valueOf(text.substring(0, cut)));
      case 5 ->
          place
              .set()
              .accept(
                  TextNode.valueOf(
                      text.substring(0, cut) + (char) (choice & 0xff) + text.substring(cut)));
      default -> place.set().accept(similar);
    }
  }

  private static void collect(String field, JsonNode node, List<Place> places) {
    if (node instanceof ObjectNode object) {
      for (Map.Entry<String, JsonNode> entry : object.properties()) {
        String key = entry.getKey();
        places.add(
            new Place(
                key,
                entry.getValue(),
                value -> object.set(key, value),
                value -> object.set(key + ".x", value),
                () -> object.remove(key)));
        collect(key, entry.getValue(), places);
      }
    } else if (node instanceof ArrayNode array) {
      String item = field + "[]";
      for (int i = 0; i < array.size(); i++) {
        int index = i;
        places.add(
            new Place(
                item,
                array.get(i),
                value -> array.set(index, value),
                value -> array.insert(index, value),
                () -> array.remove(index)));
        collect(item, array.get(i), places);
      }
    }
  }

  /** Returns the tree of a document, or a missing node if it is not JSON. */
  static JsonNode tree(byte[] json) {
    try {
      return MAPPER.readTree(json);
    } catch (IOException notJson) {
      return MAPPER.missingNode();
    }
  }
}
