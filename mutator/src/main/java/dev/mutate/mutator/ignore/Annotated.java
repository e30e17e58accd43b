package dev.mutate.mutator.ignore;

import dev.mutate.model.Ignore;
import dev.mutate.mutator.code.Body;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** The code under the annotated methods and fields of one class, lambdas included. */
final class Annotated {
  private final ClassCode code;
  private final Annotations annotations;
  private final Map<Body, Optional<Ignore>> methods = new HashMap<>();
  private final Map<ClassCode.Place, Ignore> initializers = new HashMap<>();

  Annotated(ClassCode code, Annotations annotations) {
    this.code = code;
    this.annotations = annotations;
    for (FieldNode field : code.type().fields) {
      annotations.on(field).ifPresent(ignore -> markInitializer(field, ignore));
    }
  }

  private void markInitializer(FieldNode field, Ignore ignore) {
    for (Body body : code.bodies()) {
      new Initializers(body)
          .of(field)
          .forEach(at -> initializers.put(new ClassCode.Place(body, at), ignore));
    }
  }

  Optional<Ignore> whole(Body body) {
    // The first entry also ends the search in a class file whose lambdas make each other.
    if (methods.putIfAbsent(body, Optional.empty()) == null) {
      methods.put(body, annotations.on(body.method()).or(() -> atAll(code.makersOf(body))));
    }
    return methods.getOrDefault(body, Optional.empty());
  }

  Optional<Ignore> at(Body body, int at) {
    Ignore ofField = initializers.get(new ClassCode.Place(body, at));
    if (ofField != null) {
      return Optional.of(ofField);
    }
    return whole(body);
  }

  /** For an anonymous or local class that is written in this one. */
  Optional<Ignore> around(ClassNode local) {
    return code.bodies().stream()
        .filter(body -> body.method().name.equals(local.outerMethod))
        .filter(body -> body.method().desc.equals(local.outerMethodDesc))
        .findFirst()
        .flatMap(this::whole)
        .or(() -> atAll(code.makersOf(local.name)));
  }

  private Optional<Ignore> atAll(List<ClassCode.Place> places) {
    List<Optional<Ignore>> each = places.stream().map(one -> at(one.body(), one.at())).toList();
    return each.isEmpty() || each.contains(Optional.<Ignore>empty())
        ? Optional.empty()
        : each.get(0);
  }
}
