dependencies {
    "api"(project(":rates"))
}
