# The programs find their maps in ../share/hexmarch, so these folders are not GNUInstallDirs'.
install(TARGETS hexmarch hexmarch-cli DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/maps DESTINATION share/hexmarch)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/resources/rules
        DESTINATION share/doc/hexmarch)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/hexmarch)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/hexmarch RENAME copyright)
install(FILES hexmarch.desktop DESTINATION share/applications)
install(FILES games.hexmarch.Hexmarch.metainfo.xml DESTINATION share/metainfo)
install(FILES file-types.xml DESTINATION share/mime/packages RENAME hexmarch.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/art/title/emblem.svg
        DESTINATION share/icons/hicolor/scalable/apps RENAME hexmarch.svg)

foreach(page hexmarch.6 hexmarch-cli.6)
  add_custom_command(OUTPUT ${page}.gz DEPENDS ${page}
                     COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${page} > ${page}.gz)
  list(APPEND pages ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz)
endforeach()
add_custom_target(hexmarch_manual_pages DEPENDS ${pages})
add_dependencies(hexmarch hexmarch_manual_pages)
install(FILES ${pages} DESTINATION share/man/man6)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hexmarch)
set(CPACK_PACKAGE_CONTACT "The Hexmarch authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based war over towns on a hex map")
set(CPACK_PACKAGE_DESCRIPTION "Play against a town-capturing computer, build maps in the editor,\n\
and see the reason for each of the computer's orders in the debug panel.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded while running, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")
include(CPack)
