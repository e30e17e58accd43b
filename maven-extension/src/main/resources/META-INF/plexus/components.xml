<!-- Not an index of annotated classes: older Mavens cannot scan class files of Java 17. -->
<component-set>
  <components>
    <component>
      <role>org.apache.maven.eventspy.EventSpy</role>
      <role-hint>mutate</role-hint>
      <implementation>dev.mutate.maven.extension.Spy</implementation>
    </component>
  </components>
</component-set>
