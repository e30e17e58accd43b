/** The JUnit engine that presents each relation as a test. No part of the public API. */
@NullMarked
package dev.mutate.metamorphic.internal;

import org.jspecify.annotations.NullMarked;
