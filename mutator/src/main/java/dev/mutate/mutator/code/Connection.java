package dev.mutate.mutator.code;

/**
 * One {@code &&} or {@code ||}, as instruction numbers. The left operand leaves either to {@code
 * middle + 1}, where the right operand starts, or to {@code shortcut}.
 *
 * @param first the left operand's first jump
 * @param middle the left operand's last jump
 * @param last the right operand's last jump
 * @param shortcut where control goes when the left operand decides the result
 */
public record Connection(int first, int middle, int last, int shortcut) {}
