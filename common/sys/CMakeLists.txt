furball_part(sys PACKAGES libcjson)
target_compile_definitions(sys PRIVATE _XOPEN_SOURCE=700 FURBALL_VERSION="${PROJECT_VERSION}")
