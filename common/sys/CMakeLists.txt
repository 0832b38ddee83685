find_package(Threads REQUIRED GLOBAL)
furball_part(sys USES Threads::Threads PACKAGES libcjson)
target_compile_definitions(sys PRIVATE _XOPEN_SOURCE=700 FURBALL_VERSION="${PROJECT_VERSION}")
set_source_files_properties(coprocess.c hatch.c log.c subnets.c watch.c
                            PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
