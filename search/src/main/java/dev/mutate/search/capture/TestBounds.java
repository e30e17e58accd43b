package dev.mutate.search.capture;

import dev.mutate.protocol.RecordFile;
import dev.mutate.search.script.Script;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Tells the transcript where tests and their classes end. The launcher finds it as a service. */
public final class TestBounds implements TestExecutionListener {
  private final Transcript transcript;

  public TestBounds() throws IOException {
    transcript =
        new Transcript(
            new RecordFile<>(Path.of(System.getProperty("mutate.calls")), Script.class)::add);
    Tap.watch(transcript);
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    transcript.endTest();
    if (node.getSource().orElse(null) instanceof ClassSource type
        && !type.getClassName().contains("$")) {
      transcript.forgetObjects();
    }
    Tap.watch(transcript);
  }
}
