class Cases {
  public static String nothingFound(String found) {
    if (found == null) {
      return found; // killable: return value became ""
    }
    return "some";
  }

  public static Object passesNullOn(int[] found) {
    if (found == null) {
      return found; // proven: return value became null
    }
    return found.length;
  }

  public static int alreadyZero(int count) {
    if (count == 0) {
      return count; // proven: return value became 0
    }
    return 1;
  }

  public static boolean alreadyTrue(boolean done) {
    if (done) {
      return done; // proven: return value became true; killable: return value became false
    }
    return false;
  }

  public static double theOtherZero(double x) {
    if (x == 0) {
      return x; // killable: return value became 0
    }
    return 1;
  }

  public static String anEmptyString(String text) {
    if (text.isEmpty()) {
      return text; // likely: return value became ""
    }
    return text.trim();
  }

  public static String emptyOrNull(String text) {
    if (text == null || text.isEmpty()) {
      return text; // killable: return value became ""
    }
    return text.trim();
  }
}
