package dev.mutate.metamorphic;

/**
 * A relation that may hold, as Java source.
 *
 * @param name what it says, in words
 * @param law the body of a {@link Law}'s lambda: a boolean expression, or a block in braces. In it,
 *     {@code f} is the {@link Calls} and {@code in} the input. This package's classes and {@code
 *     java.util}'s {@code List}, {@code Locale} and {@code Objects} need no qualifier.
 */
public record Proposal(String name, String law) {}
