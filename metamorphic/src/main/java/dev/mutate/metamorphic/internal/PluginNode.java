package dev.mutate.metamorphic.internal;

import dev.mutate.metamorphic.Relation;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;

/** A plugin in the test plan. It fails if it does not load. */
final class PluginNode extends AbstractTestDescriptor {
  private final String className;
  private @Nullable Complaint failure;

  PluginNode(UniqueId engine, String className) {
    super(
        engine.append("plugin", className),
        className.substring(className.lastIndexOf('.') + 1),
        ClassSource.from(className));
    this.className = className;
  }

  /** Runs none of the plugin's code. */
  void add(String relation) {
    addChild(new RelationNode(getUniqueId(), className, relation));
  }

  void addAll(Options options) {
    try {
      if (failure == null) {
        Plugin.load(className, options.loadLimit()).keySet().forEach(this::add);
      }
    } catch (Complaint complaint) {
      failure = complaint;
    }
  }

  /** The relations are made anew, so that what they share is set up within the plugin's run. */
  void execute(Options options, EngineExecutionListener listener) {
    listener.executionStarted(this);
    try {
      if (failure != null) {
        throw failure;
      }
      Map<String, Relation> relations = Plugin.load(className, options.loadLimit());
      getChildren().forEach(child -> ((RelationNode) child).execute(relations, options, listener));
      listener.executionFinished(this, TestExecutionResult.successful());
    } catch (Complaint complaint) {
      listener.executionFinished(this, TestExecutionResult.failed(complaint));
    }
  }

  @Override
  public Type getType() {
    return Type.CONTAINER;
  }

  /** Else the launcher would drop a plugin that does not load, as it has no tests. */
  @Override
  public boolean mayRegisterTests() {
    return failure != null;
  }

  @Override
  public Set<TestTag> getTags() {
    return RelationNode.TAGS;
  }
}
