package dev.mutate.equivalence.machine;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_VOLATILE;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;

import dev.mutate.equivalence.program.Field;
import dev.mutate.equivalence.values.Domain;
import dev.mutate.equivalence.values.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;

/** Reads and writes fields and array elements. */
record Heap(State state) {
  /** In the order of the opcodes from {@code iaload} on. Booleans go with bytes. */
  private static final List<Domain> ELEMENTS =
      List.of(
          Domain.INT,
          Domain.LONG,
          Domain.FLOAT,
          Domain.DOUBLE,
          Domain.REFERENCE,
          Domain.of(Type.BYTE_TYPE),
          Domain.of(Type.CHAR_TYPE),
          Domain.of(Type.SHORT_TYPE));

  /**
   * Reads a field.
   *
   * @param path the object; empty for a static field
   */
  Term get(FieldInsnNode use, List<Term> path) {
    Domain domain = Domain.of(Type.getType(use.desc));
    if (use.owner.equals("java/lang/Boolean") && use.desc.equals("Ljava/lang/Boolean;")) {
      return Numbers.canonicalBox(
          state, use.owner, state.terms().constant(use.name.equals("TRUE") ? 1 : 0));
    }
    Field field = resolve(use, path);
    if (field == null) {
      return state.unknownCall(domain, List.of("read", use.owner, use.name), path);
    }
    if (field.has(ACC_FINAL) && !isInitializing(field)) {
      return state.terms().of(domain, field, path);
    }
    return read(new Memory.Cell(field, path), domain);
  }

  void put(FieldInsnNode use, List<Term> path, Term value) {
    Field field = resolve(use, path);
    if (field == null) {
      state.unknownCall(
          Domain.NONE, List.of("write", use.owner, use.name), State.followedBy(path, value));
    } else if (!context().program().calls().isNeverRead(field)
        || !context().assumes(Assumption.PRIVATE)) {
      write(new Memory.Cell(field, path), Domain.of(Type.getType(use.desc)), value);
    }
  }

  private Context context() {
    return state.context();
  }

  /** Null for a field through which another thread may speak. */
  private @Nullable Field resolve(FieldInsnNode use, List<Term> path) {
    path.forEach(state::checkNotNull);
    Field field = context().program().classes().field(use);
    if (field != null && path.isEmpty()) {
      initialize(field.owner().name, true);
    }
    return field == null || field.has(ACC_VOLATILE) ? null : field;
  }

  /** Runs a class's static initializer, unless that is known to be done or not to matter. */
  void initialize(String type, boolean mayNotMatter) {
    String user = state.activation().body().owner().name;
    if (!context().program().initializers().areSilent(user, type)
        && !(mayNotMatter && context().assumes(Assumption.INITIALIZERS))) {
      int before = state.effects().size();
      state.attempt(List.of("initialize", type), List.of());
      if (state.effects().size() > before) {
        state.unknownCall(Domain.NONE, "initializer", List.of());
      }
    }
  }

  /** A final field changes while its object or class is being made. */
  private boolean isInitializing(Field field) {
    return context().body().method().name.equals(field.has(ACC_STATIC) ? "<clinit>" : "<init>");
  }

  Term load(int opcode, Term array, Term index) {
    return read(element(opcode - IALOAD, array, index), ELEMENTS.get(opcode - IALOAD));
  }

  void store(int opcode, Term array, Term index, Term value) {
    write(element(opcode - IASTORE, array, index), ELEMENTS.get(opcode - IASTORE), value);
  }

  private Memory.Cell element(int type, Term array, Term index) {
    state.checkNotNull(array);
    state.checkIndex("element", index, state.terms().length(array));
    return new Memory.Cell(ELEMENTS.get(type), List.of(array, state.facts().simplest(index)));
  }

  private Term read(Memory.Cell cell, Domain domain) {
    Memory change = state.memory().lastChange(cell);
    Term stored = change.stored(cell, state.facts());
    return stored != null
        ? stored
        : state.terms().of(domain, cell.region(), State.followedBy(cell.path(), change.version()));
  }

  private void write(Memory.Cell cell, Domain domain, Term value) {
    Term stored = domain.kind() == Domain.Kind.INT ? state.algebra().convert(value, domain) : value;
    if (!state.facts().same(read(cell, domain), stored)) {
      state.store(cell, stored);
    }
  }
}
