# What an installation holds besides programs and assets.

# Makes NAME.6.gz in the build folder from manual/NAME.6 and the program's own --help.
function(manual_page name)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/manual)
    add_custom_command(
        OUTPUT ${name}.6.gz
        COMMAND awk -v programs=$<TARGET_FILE_DIR:${name}> -v page=${name}.6
                -f ${source}/flags.awk ${source}/${name}.6
        COMMAND gzip -9 --force --no-name ${name}.6
        DEPENDS ${name} ${source}/flags.awk ${source}/${name}.6
        VERBATIM)
    add_custom_target(${name}-manual ALL DEPENDS ${name}.6.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.6.gz DESTINATION share/man/man6)
endfunction()

set(headless_programs furball-server furball-drone furball-lab)
foreach(program IN LISTS headless_programs)
    manual_page(${program})
endforeach()

if(FURBALL_CLIENT)
    manual_page(furball)
    install(FILES furball.desktop DESTINATION share/applications)
    install(FILES furball.svg DESTINATION share/icons/hicolor/scalable/apps)
    include(debian/packages.cmake)
endif()
