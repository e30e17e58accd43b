package toolshed.billing;

import java.time.LocalDate;

/** A line of a member's account. A charge is positive, and a payment negative. */
public record Entry(LocalDate bookedOn, int cents, String reason) {}
