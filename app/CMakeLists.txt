# The programs look for maps in ../share/hexmarch, in the build folder as in a package.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/hexmarch)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/maps ${PROJECT_BINARY_DIR}/share/hexmarch/maps SYMBOLIC)

add_subdirectory(cli)
add_subdirectory(window)
add_subdirectory(packaging)
