/**
 * Mutate's public API: relations between a method's answers, and templates that propose them. Start
 * at {@link dev.mutate.metamorphic.Relation}.
 */
@NullMarked
package dev.mutate.metamorphic;

import org.jspecify.annotations.NullMarked;
