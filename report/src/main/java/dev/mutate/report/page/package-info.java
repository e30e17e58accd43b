/** The web page, and the mutation-testing-elements JSON that its viewer shows. */
@NullMarked
package dev.mutate.report.page;

import org.jspecify.annotations.NullMarked;
