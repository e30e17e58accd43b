package dev.mutate.cli;

import static java.util.Objects.requireNonNull;

import dev.mutate.model.BadInputException;
import dev.mutate.model.Mutant;
import dev.mutate.runner.Export;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes a mutant of the last run as a class file. */
final class ExportedClass {
  private ExportedClass() {}

  static Path write(Mutant mutant, RunInputs inputs, Path folder) throws InterruptedException {
    String className = mutant.className();
    Path file = folder.resolve(className.replace('.', '/') + ".class");
    byte[] classFile =
        new Export(
                mutant,
                inputs.classes(),
                inputs.classes().stream().map(module -> List.<Path>of()).toList(),
                inputs.java())
            .classFile()
            .orElseThrow(
                () ->
                    new BadInputException(
                        className
                            + " has changed since the run. Do 'mutate run' or 'mutate list' again."));
    try {
      for (Path root : inputs.classes().stream().flatMap(List::stream).toList()) {
        if (Files.exists(folder) && Files.isSameFile(root, folder)) {
          throw new BadInputException(
              "--export " + folder + " would overwrite your own class. Give another folder.");
        }
      }
      Files.createDirectories(requireNonNull(file.getParent()));
      return Files.write(file, classFile);
    } catch (IOException failure) {
      throw new BadInputException(
          "Cannot write " + file + " (" + failure + "). Give another folder to --export.", failure);
    }
  }
}
