hexlens_layer(cli QT gui UNHURRIED
    SOURCES call_language.cpp live_verbs.cpp mcp_verb.cpp operation_verb.cpp platform.cpp shell_context.cpp status_line.cpp
        supervisor.cpp terminal.cpp verb_table.cpp
    USES hexlens_mcp)
target_compile_definitions(hexlens_cli PRIVATE HEXLENS_VERSION="${PROJECT_VERSION}")
# The system's headers define macros with everyday names.
set_source_files_properties(platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(hexlens-cli main.cpp)
target_link_libraries(hexlens-cli PRIVATE hexlens_cli hexlens_resources hexlens_translations)
target_compile_definitions(hexlens-cli PRIVATE HEXLENS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(hexlens-cli REUSE_FROM hexlens_pch_gui)
