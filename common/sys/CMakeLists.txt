find_package(Threads REQUIRED GLOBAL)
furball_part(sys USES Threads::Threads PACKAGES libcjson)
target_compile_definitions(sys PRIVATE _XOPEN_SOURCE=700 FURBALL_VERSION="${PROJECT_VERSION}")
set_source_files_properties(child.c coprocess.c hatch.c log.c power.c subnets.c watch.c
                            PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
