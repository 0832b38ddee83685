cmake_minimum_required(VERSION 3.25)
project(Furball VERSION 0.1.0 LANGUAGES C)

option(FURBALL_CLIENT "Build the graphical client" ON)
option(FURBALL_TESTS "Build the tests" OFF)
option(FURBALL_SANITIZE "Build with ASan and UBSan" OFF)
option(FURBALL_STRICT "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})

# Client and server must compute the same bits, so no fused multiply-add.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wdouble-promotion -Wformat=2
                    -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef)
if(FURBALL_STRICT)
    add_compile_options(-Werror)
endif()
if(FURBALL_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

find_package(PkgConfig REQUIRED)

# Makes the library NAME from the C files of the current folder, all but main.c.
function(furball_part name)
    cmake_parse_arguments(PART "" "" "USES;PACKAGES" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${PART_USES} m)
    if(PART_PACKAGES)
        pkg_check_modules(${name}_packages REQUIRED IMPORTED_TARGET GLOBAL ${PART_PACKAGES})
        target_link_libraries(${name} PUBLIC PkgConfig::${name}_packages)
    endif()
endfunction()

file(GLOB parts CONFIGURE_DEPENDS common/*/CMakeLists.txt proto/*/CMakeLists.txt
     server/*/CMakeLists.txt client/*/CMakeLists.txt)
if(NOT FURBALL_CLIENT)
    list(FILTER parts EXCLUDE REGEX "/client/(app|audio|input|render|ui)/CMakeLists.txt$")
endif()
foreach(part IN LISTS parts)
    cmake_path(GET part PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

if(FURBALL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
