package toolshed.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.servlet.HandlerInterceptor;

class StaffOnly implements HandlerInterceptor {
  private final String key;

  StaffOnly(String key) {
    this.key = key;
  }

  @Override
  public boolean preHandle(
      HttpServletRequest request, HttpServletResponse response, Object handler) {
    if (key.equals(request.getHeader("X-Staff-Key"))) {
      return true;
    }
    response.setStatus(HttpServletResponse.SC_FORBIDDEN);
    return false;
  }
}
