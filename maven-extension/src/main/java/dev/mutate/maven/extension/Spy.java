package dev.mutate.maven.extension;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.apache.maven.eventspy.AbstractEventSpy;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.MavenSession;
import org.codehaus.plexus.PlexusContainer;
import org.jspecify.annotations.Nullable;

/** Describes each module once it is built, when plugins have set their properties and folders. */
public final class Spy extends AbstractEventSpy {
  private @Nullable PlexusContainer container;

  @Override
  public void init(Context context) {
    container = (PlexusContainer) context.getData().get("plexus");
  }

  @Override
  public void onEvent(Object event) throws IOException {
    if (event instanceof ExecutionEvent execution
        && execution.getType() == ExecutionEvent.Type.ProjectSucceeded) {
      MavenSession session = execution.getSession();
      Properties request = session.getUserProperties();
      // The last goal's scope would still hide the others.
      session.getCurrentProject().setArtifactFilter(artifact -> true);
      ModuleDescription module = new ModuleDescription(session, requireNonNull(container));
      Files.writeString(
          Path.of(request.getProperty("mutate.answer"), module.fileName()),
          module.text(List.of(request.getProperty("mutate.phases").split(","))));
    }
  }
}
