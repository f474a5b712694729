package words;

public interface OfKey {
  String TEXT = "one";
  String TYPE = "BIGINT";
}
