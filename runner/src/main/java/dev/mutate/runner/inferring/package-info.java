/** Has templates propose relations, and writes relations as a plugin in Java. */
@NullMarked
package dev.mutate.runner.inferring;

import org.jspecify.annotations.NullMarked;
