/** The program that offers one method to the templates, in a JVM of its own. */
@NullMarked
package dev.mutate.templates;

import org.jspecify.annotations.NullMarked;
