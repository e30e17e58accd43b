package dev.mutate.runner.judging;

import dev.mutate.runner.recording.Unit;
import java.util.List;

/**
 * A unit's kill of some mutant.
 *
 * @param with the units that must also run for it, beyond those of its footing
 */
record Cell(Unit unit, List<Unit> with) {}
