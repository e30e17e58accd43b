/** Has Maven or Gradle compile a project, and turns its answer into modules to analyse. */
@NullMarked
package dev.mutate.project.builds;

import org.jspecify.annotations.NullMarked;
