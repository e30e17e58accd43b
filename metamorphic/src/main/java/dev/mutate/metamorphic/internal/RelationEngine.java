package dev.mutate.metamorphic.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.ClasspathRootSelector;
import org.junit.platform.engine.discovery.PackageSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/** Runs relations as tests, on any JUnit Platform from 1.8 on. */
public final class RelationEngine implements TestEngine {
  private static final int PLUGIN_SEGMENT = 1;
  private static final int RELATION_SEGMENT = 2;

  @Override
  public String getId() {
    return "mutate-relations";
  }

  @Override
  public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
    TestDescriptor engine = new EngineDescriptor(id, "Relations");
    Options options = new Options(request.getConfigurationParameters());
    Map<String, PluginNode> plugins = new LinkedHashMap<>();
    Function<String, PluginNode> plugin =
        name -> plugins.computeIfAbsent(name, key -> new PluginNode(id, name));
    classes(request).forEach(type -> plugin.apply(type.getName()).addAll(options));
    for (UniqueIdSelector selector : request.getSelectorsByType(UniqueIdSelector.class)) {
      List<UniqueId.Segment> path = selector.getUniqueId().getSegments();
      if (selector.getUniqueId().hasPrefix(id) && path.size() > PLUGIN_SEGMENT) {
        PluginNode node = plugin.apply(path.get(PLUGIN_SEGMENT).getValue());
        if (path.size() > RELATION_SEGMENT) {
          node.add(path.get(RELATION_SEGMENT).getValue());
        } else {
          node.addAll(options);
        }
      }
    }
    plugins.values().forEach(engine::addChild);
    return engine;
  }

  private static List<Class<?>> classes(EngineDiscoveryRequest request) {
    Predicate<String> names =
        Filter.composeFilters(request.getFiltersByType(ClassNameFilter.class)).toPredicate();
    List<Class<?>> classes = new ArrayList<>();
    request.getSelectorsByType(ClassSelector.class).stream()
        .map(ClassSelector::getJavaClass)
        .filter(Plugin::isOne)
        .forEach(classes::add);
    for (PackageSelector each : request.getSelectorsByType(PackageSelector.class)) {
      classes.addAll(
          ReflectionSupport.findAllClassesInPackage(each.getPackageName(), Plugin::isOne, names));
    }
    for (ClasspathRootSelector each : request.getSelectorsByType(ClasspathRootSelector.class)) {
      classes.addAll(
          ReflectionSupport.findAllClassesInClasspathRoot(
              each.getClasspathRoot(), Plugin::isOne, names));
    }
    return classes;
  }

  @Override
  public void execute(ExecutionRequest request) {
    EngineExecutionListener listener = request.getEngineExecutionListener();
    TestDescriptor engine = request.getRootTestDescriptor();
    Options options = new Options(request.getConfigurationParameters());
    listener.executionStarted(engine);
    engine.getChildren().forEach(plugin -> ((PluginNode) plugin).execute(options, listener));
    listener.executionFinished(engine, TestExecutionResult.successful());
  }
}
