package toolshed.web;

import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import toolshed.NotFoundException;
import toolshed.RefusedException;

@RestControllerAdvice
class Problems {
  @ExceptionHandler
  ProblemDetail notFound(NotFoundException failure) {
    return problem(HttpStatus.NOT_FOUND, "Not found", failure);
  }

  @ExceptionHandler
  ProblemDetail refused(RefusedException failure) {
    return problem(HttpStatus.CONFLICT, "Against the shed's rules", failure);
  }

  @ExceptionHandler
  ProblemDetail invalid(IllegalArgumentException failure) {
    return problem(HttpStatus.BAD_REQUEST, "Invalid request", failure);
  }

  private static ProblemDetail problem(HttpStatus status, String title, Exception failure) {
    ProblemDetail problem = ProblemDetail.forStatusAndDetail(status, failure.getMessage());
    problem.setTitle(title);
    return problem;
  }
}
