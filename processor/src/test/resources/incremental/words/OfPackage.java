package words;

public interface OfPackage {
  String TEXT = "one";
}
