package dev.mutate.report.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutate.model.Acceptance;
import dev.mutate.model.BadInputException;
import dev.mutate.model.Change;
import dev.mutate.model.Equivalence;
import dev.mutate.model.Ignore;
import dev.mutate.model.IgnoreRule;
import dev.mutate.model.Ignoring;
import dev.mutate.model.JudgedMutant;
import dev.mutate.model.Lapse;
import dev.mutate.model.LeftOutTest;
import dev.mutate.model.Mutant;
import dev.mutate.model.Occasion;
import dev.mutate.model.Operator;
import dev.mutate.model.RelationKills;
import dev.mutate.model.Result;
import dev.mutate.model.Scope;
import dev.mutate.model.Shard;
import dev.mutate.model.Share;
import dev.mutate.model.Source;
import dev.mutate.model.Verdict;
import dev.mutate.report.Findings;
import dev.mutate.report.Shop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredRunTest {
  @TempDir Path folder;

  private final Shop shop = new Shop();

  @BeforeEach
  void writeARun() {
    shop.survivor(3, "age", 2);
    shop.add(4, Verdict.killed("shop.AgesTest#adults", "wrong"));
    StoredRun.write(shop.findings(), folder);
  }

  @Test
  void readsBackAllThatWasWritten() {
    shop.accept(shop.survivor(5, "age", 1), Shop.AWKWARD);
    Mutant fresh = shop.awkward(6, Verdict.UNCONFIRMED.on(Occasion.TESTS)).mutant();
    Mutant killed =
        shop.add(7, Verdict.timedOut("a#b", "half \ud83d").on(Occasion.REUSED)).mutant();
    List<JudgedMutant> mutants = new ArrayList<>(shop.result().mutants());
    mutants.set(0, mutants.get(0).withFlag(new Equivalence(Equivalence.Level.LIKELY, "r", "why")));
    Ignore ignore = new Ignore(IgnoreRule.DO_NOT_MUTATE, "marked");
    Mutant passedOver =
        new Mutant(
            "ffffffff00000000",
            "B",
            "m",
            "()V",
            "B.java",
            0,
            Operator.EMPTY_BODY,
            "d",
            "bb",
            ignore);
    Map<String, Source> sources = new HashMap<>(shop.result().sources());
    sources.put("B.java", new Source(null, Shop.AWKWARD));
    Acceptance entry = new Acceptance("abcd", "C", "m", "()V", "math", "d", "cc", true, "same");
    Findings findings =
        Shop.findings(
            new Result(
                mutants,
                List.of(new LeftOutTest("a#c", "late", 1, 3)),
                List.of(passedOver),
                sources,
                List.of(new Lapse(entry, Lapse.Cause.MUTANT_GONE)),
                new Change(OptionalDouble.of(66.67), List.of(fresh), List.of(killed)),
                List.of(
                    new RelationKills(
                        "a.Laws#is </b> | odd",
                        List.of(new RelationKills.Kill(killed.id(), "input: \"\"", false, true)))),
                new Share(
                    new Shard(1, 3),
                    new Scope(
                        List.of(),
                        List.of(),
                        Set.of(Operator.INVERT_SIGN),
                        List.of("ab"),
                        Ignoring.allBut(List.of(), List.of())),
                    List.of(killed.id()),
                    Map.of("tests", "0f"))));

    StoredRun.write(findings, folder);

    assertThat(StoredRun.read(folder).findings()).contains(findings);
  }

  @Test
  void resultsMayBeSavedAgainByAnEditor() throws IOException {
    edit(StoredRun.RESULTS, text -> "\ufeff" + text.replace("\n", "\r\n\r\n"));

    assertThat(StoredRun.read(folder).findings()).contains(shop.findings());
  }

  @Test
  void anOlderFolderHasItsVerdictsAndNoMore() throws IOException {
    edit(StoredRun.RESULTS, text -> text.replace("\"diff\"", "\"other\""));
    Files.delete(folder.resolve(StoredRun.DETAILS));

    StoredRun stored = StoredRun.read(folder);

    assertThat(stored.verdicts().summary().score()).hasValue(50);
    assertThat(stored.findings()).isEmpty();
  }

  @Test
  void aNewerFolderNeedsItsDetailsOnlyForFindings() throws IOException {
    Files.delete(folder.resolve(StoredRun.DETAILS));

    StoredRun stored = StoredRun.read(folder);

    assertThat(stored.verdicts().mutants()).hasSize(2);
    assertThatThrownBy(stored::findings).hasMessageContaining("There is no " + StoredRun.DETAILS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      results.json        | "format": 1      | "format": 2     | newer Mutate
      results.json        | "format"         | "form"          | not Mutate's
      results.json        | "mutants": [     | "mutants": {    | damaged or unreadable
      results.json        | "mutants"        | "others"        | field 'mutants'
      results.json        | "boundary"       | "border"        | field 'operator'
      results.json        | 00000001abcdef00 | 01              | field 'id'
      results.json        | "weight": 2      | "weight": "2"   | field 'weight'
      results.json        | : "survived"     | : "killed"      | not of the same run
      results.json        | "column": 15     | "column": 99    | not of the same run
      mutate-details.json | "format":1       | "format":2      | newer Mutate
      mutate-details.json | "reachedBy":1    | "reachedBy":2   | field 'reachedBy'
      mutate-details.json | "sources"        | "others"        | field 'sources'
      """)
  void aDamagedFileIsNamedWithTheWayOut(String file, String from, String to, String message)
      throws IOException {
    edit(file, text -> text.replace(from, to));

    assertThatThrownBy(() -> StoredRun.read(folder).findings())
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(file, message, "'mutate run' again");
  }

  private void edit(String file, UnaryOperator<String> change) throws IOException {
    Files.writeString(folder.resolve(file), change.apply(Files.readString(folder.resolve(file))));
  }
}
