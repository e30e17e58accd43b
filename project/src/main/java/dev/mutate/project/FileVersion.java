package dev.mutate.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.util.io.AutoLFInputStream;
import org.eclipse.jgit.util.io.AutoLFInputStream.StreamFlag;

/** The content of a file at one time, read only on demand. */
sealed interface FileVersion {
  /** In bytes. Anything larger is no source file, and is never held in memory. */
  int HUGE = 8 << 20;

  long size() throws IOException;

  /** Only for what is not huge. */
  byte[] bytes() throws IOException;

  /** The name that Git gives this content. */
  ObjectId id() throws IOException;

  /** A version in the repository. */
  record Stored(ObjectReader reader, ObjectId id) implements FileVersion {
    @Override
    public long size() throws IOException {
      return reader.getObjectSize(id, Constants.OBJ_BLOB);
    }

    @Override
    public byte[] bytes() throws IOException {
      return reader.open(id, Constants.OBJ_BLOB).getCachedBytes(HUGE);
    }
  }

  /** A file as it is, without Git's clean filters: those are programs, and some of them write. */
  record OnDisk(Path file) implements FileVersion {
    @Override
    public long size() throws IOException {
      return Files.size(file);
    }

    @Override
    public byte[] bytes() throws IOException {
      return Files.readAllBytes(file);
    }

    @Override
    public ObjectId id() throws IOException {
      try (InputStream content = Files.newInputStream(file);
          var names = new ObjectInserter.Formatter()) {
        return names.idFor(Constants.OBJ_BLOB, size(), content);
      }
    }

    /** The name that it gets under {@code core.autocrlf}. The length is hashed first. */
    ObjectId idWithLf() throws IOException {
      try (InputStream toCount = withLf();
          InputStream content = withLf();
          var names = new ObjectInserter.Formatter()) {
        long length = toCount.transferTo(OutputStream.nullOutputStream());
        return names.idFor(Constants.OBJ_BLOB, length, content);
      }
    }

    private InputStream withLf() throws IOException {
      return AutoLFInputStream.create(Files.newInputStream(file), StreamFlag.DETECT_BINARY);
    }
  }

  /** A symbolic link, whose content is the path that it holds. */
  record Link(String target) implements FileVersion {
    @Override
    public long size() {
      return bytes().length;
    }

    @Override
    public byte[] bytes() {
      return target.getBytes(UTF_8);
    }

    @Override
    public ObjectId id() {
      try (var names = new ObjectInserter.Formatter()) {
        return names.idFor(Constants.OBJ_BLOB, bytes());
      }
    }
  }
}
