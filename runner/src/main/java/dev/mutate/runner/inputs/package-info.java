/** Names and hashes what tests depend on: code, files, the environment and the set-up. */
@NullMarked
package dev.mutate.runner.inputs;

import org.jspecify.annotations.NullMarked;
