/** The templates that come with Mutate. They see a method as a plugin's would. */
@NullMarked
package dev.mutate.templates.builtin;

import org.jspecify.annotations.NullMarked;
