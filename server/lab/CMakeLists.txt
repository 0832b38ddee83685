furball_part(lab USES coach files school match pipe record)
furball_program(furball-lab lab)
target_compile_definitions(furball-lab PRIVATE FURBALL_VERSION="${PROJECT_VERSION}")
set_source_files_properties(curve.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700)
