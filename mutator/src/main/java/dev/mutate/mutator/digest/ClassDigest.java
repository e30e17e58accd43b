package dev.mutate.mutator.digest;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What can make a test that uses a class behave differently, as hashes.
 *
 * @param name the internal name
 * @param key a name that outlives edits elsewhere
 * @param file the source file below its source root
 * @param shape changes with the modifiers, supertypes, annotations and overrides of the class or a
 *     supertype
 * @param members changes with anything that reflection shows of it, other than a test
 * @param declared by name: changes with the declaration of a method of that name, inherited or not
 * @param needs the internal names of its supertypes and annotation types in the project
 */
public record ClassDigest(
    String name,
    String key,
    String file,
    long shape,
    long members,
    Map<String, Long> declared,
    Set<String> needs,
    List<MethodDigest> methods) {}
