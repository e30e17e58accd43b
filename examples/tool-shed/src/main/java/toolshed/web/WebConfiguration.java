package toolshed.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.springframework.boot.autoconfigure.jackson.Jackson2ObjectMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import toolshed.ShedProperties;

@Configuration
class WebConfiguration implements WebMvcConfigurer {
  private final ShedProperties properties;

  WebConfiguration(ShedProperties properties) {
    this.properties = properties;
  }

  @Override
  public void addInterceptors(InterceptorRegistry registry) {
    registry.addInterceptor(new StaffOnly(properties.staffKey())).addPathPatterns("/staff/**");
  }

  @Bean
  Jackson2ObjectMapperBuilderCustomizer withoutNulls() {
    return builder -> builder.serializationInclusion(JsonInclude.Include.NON_NULL);
  }
}
