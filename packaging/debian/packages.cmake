# Two Debian packages, each whole by itself, which share no file.
# Their components are left out of a plain `cmake --install`.

set(debian ${CMAKE_CURRENT_LIST_DIR})
set(built ${CMAKE_CURRENT_BINARY_DIR})

# The game starts the server and the lab that lie beside it, so all go under a prefix of their own.
set(in_client COMPONENT client EXCLUDE_FROM_ALL)
install(TARGETS furball furball-server furball-lab DESTINATION lib/furball/bin ${in_client})
install(DIRECTORY ../assets/ DESTINATION lib/furball/share/furball ${in_client})
file(CREATE_LINK ../lib/furball/bin/furball ${built}/furball SYMBOLIC)
install(FILES ${built}/furball DESTINATION bin ${in_client})
install(FILES ${built}/furball.6.gz DESTINATION share/man/man6 ${in_client})
install(FILES furball.desktop DESTINATION share/applications ${in_client})
install(FILES furball.svg DESTINATION share/icons/hicolor/scalable/apps ${in_client})

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME furball)
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "fonts-b612, fonts-dejavu-core, libgl1-mesa-dri")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS "fonts-droid-fallback, fonts-nanum, fonts-noto-core")
set(CPACK_DEBIAN_CLIENT_DESCRIPTION
    "Fly a jet with cannon, missiles and flares, alone against bots, on a server,
or in a match that you host for friends. It needs no graphics card.

This package is the game. It starts no service.")

set(in_server COMPONENT server EXCLUDE_FROM_ALL)
install(TARGETS ${headless_programs} DESTINATION bin ${in_server})
install(DIRECTORY ../assets/ DESTINATION share/furball ${in_server} PATTERN shaders EXCLUDE)
foreach(program IN LISTS headless_programs)
    install(FILES ${built}/${program}.6.gz DESTINATION share/man/man6 ${in_server})
endforeach()
install(FILES furball-server.service DESTINATION /lib/systemd/system ${in_server})
install(FILES ${debian}/server/server.json DESTINATION /etc/furball ${in_server})

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME furball-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS adduser)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA PREPEND ${debian}/server/)
set(CPACK_DEBIAN_SERVER_DESCRIPTION
    "This package runs a dedicated server as a systemd service, with bots in the
empty seats and a leaderboard. It needs no graphics libraries.

It also holds furball-drone, which flies clients with no window, and
furball-lab, which runs experiments with aircraft and bots.")

# The format demands an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "Furball maintainers <maintainers@furball.invalid>")

string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${debian}/changelog.in changelog @ONLY)
execute_process(COMMAND gzip -9 --force --no-name ${built}/changelog COMMAND_ERROR_IS_FATAL ANY)
foreach(component client server)
    string(TOUPPER ${component} upper)
    set(package ${CPACK_DEBIAN_${upper}_PACKAGE_NAME})
    install(FILES ${built}/changelog.gz ${debian}/copyright DESTINATION share/doc/${package}
            ${in_${component}})
    install(FILES ${debian}/lintian-overrides DESTINATION share/lintian/overrides RENAME ${package}
            ${in_${component}})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_COMPONENTS_ALL client server)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer jet dogfight game")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
