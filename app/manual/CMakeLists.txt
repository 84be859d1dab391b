# The man pages and completions are made from the programs' own tables, so that they cannot go stale.
add_executable(hexlens-build-manual bash.cpp fish.cpp main.cpp man_page.cpp usage.cpp zsh.cpp)
target_link_libraries(hexlens-build-manual PRIVATE hexlens_cli)
target_compile_definitions(hexlens-build-manual PRIVATE HEXLENS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(hexlens-build-manual REUSE_FROM hexlens_pch_gui)
set_target_properties(hexlens-build-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(templates ${PROJECT_SOURCE_DIR}/packaging/man)
set(manual_dir ${PROJECT_BINARY_DIR}/manual)
set(manual_files hexlens.1 hexlens.bash hexlens.zsh hexlens.fish
    hexlens-cli.1 hexlens-cli.bash hexlens-cli.zsh hexlens-cli.fish)
list(TRANSFORM manual_files PREPEND ${manual_dir}/)
add_custom_command(OUTPUT ${manual_files}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${manual_dir}
    COMMAND hexlens-build-manual ${templates} ${manual_dir}
    DEPENDS hexlens-build-manual ${templates}/hexlens.1.in ${templates}/hexlens-cli.1.in
    COMMENT "Writing the man pages and completions"
    VERBATIM)
add_custom_target(hexlens_manual ALL DEPENDS ${manual_files})
