package dev.mutate.runner.explaining;

import dev.mutate.history.Input;
import dev.mutate.history.Inputs;
import dev.mutate.history.Notes;
import dev.mutate.history.Packer;
import dev.mutate.history.Unpacker;
import dev.mutate.model.Hash;
import dev.mutate.model.Occasion;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The history's notes of one module. Those of another release of Mutate are never read. */
final class Notebook {
  private final Notes notes;
  private final long version;
  private final Set<String> opened = ConcurrentHashMap.newKeySet();

  /** One note, as it is for today's basis. */
  record Page(Notes notes, String name, long basis) {
    Optional<Unpacker> read() {
      return notes.earlier(name, basis);
    }

    void write(Packer content) {
      notes.save(name, basis, content);
    }
  }

  Notebook(Notes notes, Inputs inputs) {
    this.notes = notes;
    version = inputs.get(inputs.number(Input.Kind.SETUP, Occasion.VERSION.name())).hash();
  }

  /**
   * Opens a note.
   *
   * @param basis all that it is made from
   */
  Page page(String name, Stream<?> basis) {
    opened.add(name);
    return new Page(notes, name, Hash.inOrder(Stream.concat(Stream.of(version), basis)));
  }

  void dropUnopened() {
    notes.keepOnly(opened);
  }
}
