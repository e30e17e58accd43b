package toolshed.tools;

/** Published when a tool can be lent again. */
public record ToolShelved(Tool tool) {}
