package dev.mutate.model;

import org.jspecify.annotations.Nullable;

/**
 * One small fault.
 *
 * @param id 16 hex digits that outlive edits elsewhere in the code
 * @param className the binary name, such as {@code com.acme.Slots$Merger}
 * @param file the source file below its source root, such as {@code com/acme/Slots.java}
 * @param line 0 where the class has no line numbers
 * @param description the edit in the source's terms, such as {@code > became >=}
 * @param methodHash 16 hex digits that change with its method's code, but not when that only moves
 * @param ignore null unless a rule says that it is not to be judged
 */
public record Mutant(
    String id,
    String className,
    String method,
    String descriptor,
    String file,
    int line,
    Operator operator,
    String description,
    String methodHash,
    @Nullable Ignore ignore) {

  /** Neighbours share all but their ids, and a large project has a hundred thousand. */
  public Mutant {
    className = className.intern();
    method = method.intern();
    descriptor = descriptor.intern();
    file = file.intern();
    description = description.intern();
    methodHash = methodHash.intern();
  }

  public boolean isIgnored() {
    return ignore != null;
  }
}
