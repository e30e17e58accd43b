package toolshed.loans;

import java.time.LocalDate;

/** A place in a tool's queue. It has a date once the tool waits on the shelf for this member. */
public record Reservation(long id, long memberId, long toolId, LocalDate heldUntil) {}
