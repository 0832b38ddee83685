cmake_minimum_required(VERSION 3.25)
project(Furball VERSION 0.1.0 LANGUAGES C)

option(FURBALL_CLIENT "Build the graphical client" ON)
option(FURBALL_TESTS "Build the tests" OFF)
option(FURBALL_STRICT "Treat warnings as errors" OFF)
set(FURBALL_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})

# Client and server must compute the same bits, so no fused multiply-add.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wdouble-promotion -Wformat=2
                    -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef)
if(FURBALL_STRICT)
    add_compile_options(-Werror)
endif()
if(FURBALL_SANITIZE)
    set(sanitizers -fsanitize=${FURBALL_SANITIZE} -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

# Where there is no make, GCC warns whenever it splits an optimising link into jobs.
add_link_options($<$<C_COMPILER_ID:GNU>:-flto-partition=one>)

# The table of library addresses becomes read-only before main begins.
add_link_options(LINKER:-z,relro,-z,now)

find_package(PkgConfig REQUIRED)

# Every part joins one of these groups, against which the tests link.
add_library(furball_headless INTERFACE)
add_library(furball_graphical INTERFACE)

# Makes the library NAME from the C files of the current folder, all but main.c.
function(furball_part name)
    cmake_parse_arguments(PART "" "" "USES;PACKAGES" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${part_group} INTERFACE ${name})
    target_link_libraries(${name} PUBLIC ${PART_USES} m)
    if(PART_PACKAGES)
        pkg_check_modules(${name}_packages REQUIRED IMPORTED_TARGET GLOBAL ${PART_PACKAGES})
        target_link_libraries(${name} PUBLIC PkgConfig::${name}_packages)
    endif()
endfunction()

# Makes the program NAME from the main.c of the current folder and the library PART.
function(furball_program name part)
    add_executable(${name} main.c)
    target_link_libraries(${name} PRIVATE ${part})
    install(TARGETS ${name} DESTINATION bin)
endfunction()

# Programs look for their assets in ../share/furball, so the build is laid out as an install is.
install(DIRECTORY assets/ DESTINATION share/furball PATTERN "experience.json.*" EXCLUDE)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/furball SYMBOLIC)

file(GLOB parts CONFIGURE_DEPENDS common/*/CMakeLists.txt proto/*/CMakeLists.txt
     server/*/CMakeLists.txt client/*/CMakeLists.txt)
foreach(part IN LISTS parts)
    cmake_path(GET part PARENT_PATH folder)
    if(NOT folder MATCHES "/client/(app|audio|input|menu|render|settings|ui)$")
        set(part_group furball_headless)
    elseif(FURBALL_CLIENT)
        set(part_group furball_graphical)
    else()
        continue()
    endif()
    add_subdirectory(${folder})
endforeach()

add_subdirectory(packaging)

if(FURBALL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
