hexlens_layer(cli QT gui
    SOURCES invocation.cpp picture_options.cpp platform.cpp status_line.cpp supervisor.cpp table.cpp verb_table.cpp
        verbs/animate.cpp verbs/apply.cpp verbs/catalog.cpp verbs/check.cpp verbs/dice.cpp verbs/diff.cpp
        verbs/grid.cpp verbs/info.cpp verbs/inspect.cpp verbs/pieces.cpp verbs/render.cpp verbs/repack.cpp
        verbs/save.cpp verbs/steps.cpp verbs/unpack.cpp
    USES hexlens_play hexlens_story)
target_compile_definitions(hexlens_cli PRIVATE HEXLENS_VERSION="${PROJECT_VERSION}")
add_subdirectory(los)
add_subdirectory(play)
add_subdirectory(pack)

add_executable(hexlens-cli main.cpp)
target_link_libraries(hexlens-cli PRIVATE hexlens_cli hexlens_resources)
target_compile_definitions(hexlens-cli PRIVATE HEXLENS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(hexlens-cli REUSE_FROM hexlens_pch_gui)
