package words;

public interface OfTarget {
  String TEXT = "shelf_" + "one";
}
