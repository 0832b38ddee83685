# What is timed here is built as a release is, with no sanitizer.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(as_released -O2 -fno-sanitize=all -fomit-frame-pointer)

add_executable(floor floor.c)
add_library(no_busy_wait SHARED no_busy_wait.c)
target_link_libraries(floor PRIVATE PkgConfig::link_packages PkgConfig::secure_packages)
foreach(target floor no_busy_wait)
    target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700)
    target_compile_options(${target} PRIVATE ${as_released})
    target_link_options(${target} PRIVATE -fno-sanitize=all)
endforeach()

# The game's own look-ahead chooses its width when it starts. The others have one width each.
add_executable(look_ahead_chosen look_ahead.c)
target_link_libraries(look_ahead_chosen PRIVATE test_support)
add_custom_target(bench_programs DEPENDS floor no_busy_wait look_ahead_chosen)

function(look_ahead_of width)
    add_executable(look_ahead_${width} look_ahead.c ${PROJECT_SOURCE_DIR}/server/bot/foresight.c
                                       ${PROJECT_SOURCE_DIR}/server/bot/appraisal.c)
    target_link_libraries(look_ahead_${width} PRIVATE test_support)
    target_compile_options(look_ahead_${width} PRIVATE ${as_released} ${ARGN}
                           "-DVECTORISED=__attribute__((flatten))")
    set_target_properties(look_ahead_${width} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    add_dependencies(bench_programs look_ahead_${width})
endfunction()

look_ahead_of(scalar -fno-tree-vectorize)
look_ahead_of(portable)
look_ahead_of(avx2 -mavx2)
