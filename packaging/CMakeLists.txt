# What "cmake --install" puts where.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATAROOTDIR})
set(docs ${data}/doc/hexlens)

set(programs hexlens-cli)
if(HEXLENS_WINDOW)
    list(APPEND programs hexlens)
endif()
add_custom_target(hexlens_installable)
add_dependencies(hexlens_installable ${programs} hexlens_manual hexlens_sample_pack)

# For libraries outside the system's folders, such as a Qt of one's own.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})

install(FILES ../README.md ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})

set(sample ${PROJECT_BINARY_DIR}/sample/millers-ford)
install(FILES ${sample}.vmod ${sample}.vsav ${sample}.vlog DESTINATION ${data}/hexlens/sample)
install(DIRECTORY ${sample}_pack DESTINATION ${data}/hexlens/sample)

if(UNIX)
    foreach(program ${programs})
        set(made ${PROJECT_BINARY_DIR}/manual/${program})
        install(FILES ${made}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
        install(FILES ${made}.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
        install(FILES ${made}.zsh DESTINATION ${data}/zsh/site-functions RENAME _${program})
        install(FILES ${made}.fish DESTINATION ${data}/fish/vendor_completions.d)
    endforeach()
endif()

if(HEXLENS_WINDOW AND UNIX AND NOT APPLE)
    install(FILES desktop/hexlens.desktop DESTINATION ${data}/applications)
    install(FILES desktop/hexlens.mime.xml DESTINATION ${data}/mime/packages RENAME hexlens.xml)
    install(FILES desktop/invalid.hexlens.hexlens.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ../resources/icons/hexlens.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    include(debian/package.cmake)
endif()
