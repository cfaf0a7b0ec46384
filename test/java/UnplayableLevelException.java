package geometrydash;

public class UnplayableLevelException extends Exception {}
