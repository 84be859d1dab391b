hexlens_layer(cli QT gui
    SOURCES call_language.cpp invocation.cpp picture_options.cpp platform.cpp status_line.cpp supervisor.cpp table.cpp
        verb_table.cpp
        verbs/animate.cpp verbs/apply.cpp verbs/catalog.cpp verbs/check.cpp verbs/dice.cpp verbs/diff.cpp
        verbs/grid.cpp verbs/info.cpp verbs/inspect.cpp verbs/menu.cpp verbs/new.cpp verbs/pieces.cpp
        verbs/render.cpp verbs/repack.cpp verbs/save.cpp verbs/steps.cpp verbs/unpack.cpp
        los/hexes.cpp los/line_pairs.cpp los/los.cpp los/opened_field.cpp los/row_printer.cpp los/visible.cpp
        pack/mcp.cpp pack/pack.cpp pack/pack_options.cpp pack/questions.cpp pack/rules.cpp
    USES hexlens_pack hexlens_play hexlens_story hexlens_vasl)
target_compile_definitions(hexlens_cli PRIVATE HEXLENS_VERSION="${PROJECT_VERSION}")
# The system's headers define macros with everyday names.
set_source_files_properties(platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(hexlens-cli main.cpp)
target_link_libraries(hexlens-cli PRIVATE hexlens_cli hexlens_resources hexlens_translations)
target_compile_definitions(hexlens-cli PRIVATE HEXLENS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(hexlens-cli REUSE_FROM hexlens_pch_gui)
