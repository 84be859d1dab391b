# The .deb that "cpack" makes from the install rules.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME hexlens)
set(CPACK_PACKAGE_CONTACT "The Hexlens contributors <hexlens@example.invalid>"
    CACHE STRING "The package's maintainer. The default is a reserved address that reaches nobody")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "viewer and editor for VASSAL board games")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Hexlens shows the board of a saved game, steps back and forth through a log,
records a reply, and draws lines of sight on VASL's boards. Scripts and AI
agents do the same through a command line and an MCP server.

It needs neither Java nor VASSAL, and comes with a small sample game.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/follow_policy.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(loaded
    qt6-qpa-plugins qt6-image-formats-plugins "qt6-svg-plugins | libqt6svg6 (<< 6.5)" qt6-translations-l10n
    fonts-dejavu-core fonts-liberation fonts-urw-base35)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, hicolor-icon-theme")

include(CPack)
