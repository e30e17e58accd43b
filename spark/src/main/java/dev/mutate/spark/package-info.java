/** Schedules shards on Apache Spark. Only the command line of its jar is public. */
@NullMarked
package dev.mutate.spark;

import org.jspecify.annotations.NullMarked;
