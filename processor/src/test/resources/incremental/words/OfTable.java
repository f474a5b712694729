package words;

public interface OfTable {
  String TEXT = "one";
}
