package dev.mutate.templates;

import static java.util.Objects.requireNonNull;

import dev.mutate.metamorphic.Template;
import dev.mutate.metamorphic.internal.Plugin;
import dev.mutate.templates.builtin.BuiltIn;
import dev.mutate.templates.probing.Domain;
import dev.mutate.templates.probing.Signature;
import dev.mutate.templates.probing.Specimen;
import dev.mutate.templates.probing.Stopwatch;
import dev.mutate.templates.probing.Unfit;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * Offers one method to the templates. It ends by itself, whatever the method or a template does.
 */
public final class Proposer {
  private static final long LOOK_MILLIS = 50;

  private final Properties request;
  private final Answer answer = new Answer();
  private final Stopwatch calls = new Stopwatch();

  /** The plugin whose code is running; empty for our own. */
  private volatile String plugin = "";

  private volatile long since = System.nanoTime();

  private Proposer(Properties request) {
    this.request = request;
  }

  /**
   * Runs once.
   *
   * @param arguments the files of the request and of the {@link Answer}
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Properties request = new Properties();
    try (InputStream in = Files.newInputStream(Path.of(arguments[0]))) {
      request.load(in);
    }
    Proposer proposer = new Proposer(request);
    proposer.supervise();
    proposer.answer.write(Path.of(arguments[1]));
    Runtime.getRuntime().halt(0);
  }

  private void supervise() throws InterruptedException {
    long allowed = Duration.ofMillis(Long.parseLong(get("millis"))).toNanos();
    long start = System.nanoTime();
    Thread thread = new Thread(this::work, "proposer");
    thread.setDaemon(true);
    thread.start();
    while (thread.isAlive()) {
      if (calls.isStuck()) {
        answer.unfit("a call does not end");
        return;
      }
      if (System.nanoTime() - start > allowed) {
        if (!plugin.isEmpty() && System.nanoTime() - since > allowed / 2) {
          answer.fail(
              "The template "
                  + plugin
                  + " hangs: it gave no proposals in "
                  + (System.nanoTime() - since) / 1_000_000_000
                  + " s. Make it quicker, or take it out of --relations.");
        }
        answer.unfit("the time was up");
        return;
      }
      thread.join(LOOK_MILLIS);
    }
  }

  private void work() {
    try {
      Map<String, Template> plugins = plugins();
      Signature signature = new Signature(method(), parts("names", " "));
      answer.members(signature.source());
      for (Domain domain : Domain.of(signature, parts("words", "\0"))) {
        offer(signature, domain, plugins);
      }
    } catch (Unfit unfit) {
      answer.unfit(String.valueOf(unfit.getMessage()));
    } catch (ReflectiveOperationException | RuntimeException | Error failure) {
      Throwable cause =
          failure instanceof InvocationTargetException wrapper
              ? requireNonNull(wrapper.getCause())
              : failure;
      if (plugin.isEmpty()) {
        failure.printStackTrace();
        answer.unfit("probing it failed with " + cause);
      } else {
        answer.fail(
            "The template "
                + plugin
                + " "
                + Plugin.advice(cause)
                    .orElse("failed with " + cause + ". Mend it, or take it out of --relations."));
      }
    }
  }

  private void offer(Signature signature, Domain domain, Map<String, Template> plugins) {
    try {
      calls.reset();
      Specimen target = new Specimen(signature, domain, Long.parseLong(get("seed")), calls);
      answer.domain(domain.name(), target.source(get("plugin")));
      plugins.forEach(
          (name, template) -> {
            enter(name);
            answer.add(domain.name(), name, List.copyOf(template.propose(target)));
            enter("");
          });
      for (Template template : BuiltIn.all()) {
        answer.add(domain.name(), "", template.propose(target));
      }
    } catch (Unfit unfit) {
      enter("");
      answer.unfit(String.valueOf(unfit.getMessage()));
    }
  }

  private Map<String, Template> plugins() throws ReflectiveOperationException {
    Map<String, Template> plugins = new LinkedHashMap<>();
    for (String name : parts("templates", " ")) {
      enter(name);
      plugins.put(
          name, Class.forName(name).asSubclass(Template.class).getConstructor().newInstance());
    }
    enter("");
    return plugins;
  }

  private void enter(String name) {
    since = System.nanoTime();
    plugin = name;
  }

  private Method method() throws ClassNotFoundException {
    return Stream.of(
            Class.forName(get("class"), false, Proposer.class.getClassLoader())
                .getDeclaredMethods())
        .filter(
            each ->
                get("method")
                    .equals(
                        each.getName()
                            + MethodType.methodType(each.getReturnType(), each.getParameterTypes())
                                .toMethodDescriptorString()))
        .findFirst()
        .orElseThrow();
  }

  private List<String> parts(String key, String separator) {
    return Stream.of(get(key).split(separator)).filter(part -> !part.isEmpty()).toList();
  }

  private String get(String key) {
    return requireNonNull(request.getProperty(key), key);
  }
}
