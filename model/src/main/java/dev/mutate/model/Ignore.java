package dev.mutate.model;

/** Why a mutant is neither run nor scored. */
public record Ignore(IgnoreRule rule, String reason) {}
