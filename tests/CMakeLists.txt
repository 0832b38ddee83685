# The tests use Debian's Python packages, which no other Python sees.
set(Python3_ROOT_DIR /usr)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB support CONFIGURE_DEPENDS support/*.c harness/*.c)
list(FILTER support EXCLUDE REGEX "/test_[^/]*$")
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC furball_headless PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC _XOPEN_SOURCE=700
                           TEST_ASSETS="${PROJECT_SOURCE_DIR}/assets"
                           TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

# Makes a cmocka program of each file that matches a pattern, linked against LIBRARIES.
function(cmocka_programs libraries)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${libraries})
        add_test(NAME ${name} COMMAND ${name})
    endforeach()
endfunction()

cmocka_programs(test_support unit/*.c harness/test_*.c)
add_dependencies(test_owned_server furball-server)
if(FURBALL_CLIENT)
    cmocka_programs("furball_graphical;test_support" client/*.c)
    # Mesa leaks from a driver that it then unloads, where no suppression can name it.
    set_tests_properties(test_invite_menus test_layout test_menu_layout test_menus
                         test_lesson_screens test_online_menus test_rebinding test_server_browser
                         test_debrief_screen test_kill_camera test_watching test_learning_screen
                         PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

    add_library(test_booth STATIC sound/booth.c sound/signals.c sound/tape.c)
    target_link_libraries(test_booth PUBLIC audio test_support)
    target_compile_definitions(test_booth PRIVATE TEST_OUTPUT="${CMAKE_CURRENT_BINARY_DIR}")
    cmocka_programs(test_booth sound/test_*.c)

    add_subdirectory(fuzz)
endif()

add_subdirectory(bench)

add_executable(soak soak/main.c soak/mishaps.c soak/witness.c)
target_link_libraries(soak PRIVATE test_support)
add_test(NAME soak COMMAND soak --minutes 12 --seed 1)

add_library(jumping_clock SHARED process/jumping_clock.c)
target_compile_definitions(jumping_clock PRIVATE _DEFAULT_SOURCE)
target_compile_options(jumping_clock PRIVATE -fno-sanitize=all)
target_link_options(jumping_clock PRIVATE -fno-sanitize=all)

# Each of these runs the real programs in real time, so it gets the machine to itself.
file(GLOB scripts CONFIGURE_DEPENDS process/test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME process_${name} COMMAND Python3::Interpreter -B -m unittest -v ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/process)
    set_tests_properties(process_${name} PROPERTIES RUN_SERIAL TRUE
                         ENVIRONMENT TEST_BUILD=${PROJECT_BINARY_DIR})
endforeach()
