package words;

public interface OfStruct {
  String TEXT = "one";
}
