package dev.mutate.cli;

import dev.mutate.model.Shard;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that picks a part of the mutants. */
final class ShardOption {
  @Option(
      names = "--shard",
      paramLabel = "K/N",
      description = "Only part K of N, counted from 0. 'mutate merge' joins the parts.")
  private @Nullable String shard;

  Optional<Shard> shard() {
    return Optional.ofNullable(shard).map(Shard::parse);
  }
}
