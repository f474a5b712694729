package words;

public interface OfColumn {
  String TEXT = "one";
}
