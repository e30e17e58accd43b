package dev.mutate.mutator.filters;

import dev.mutate.mutator.code.Body;
import java.util.BitSet;

/** The {@code values} and {@code valueOf} that an enum gets for free. */
final class EnumMembers implements Filter {
  @Override
  public void markMethod(Body body, BitSet made) {
    if (!"java/lang/Enum".equals(body.owner().superName)) {
      return;
    }
    String signature = body.method().name + body.method().desc;
    String type = "L" + body.owner().name + ";";
    if (signature.equals("values()[" + type)
        || signature.equals("valueOf(Ljava/lang/String;)" + type)) {
      made.set(0, body.size());
    }
  }
}
