package words;

public enum Size {
  SMALL
}
