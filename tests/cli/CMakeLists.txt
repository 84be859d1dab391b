hexlens_tests(cli
    SOURCES calls_test.cpp editing_verbs_test.cpp language_test.cpp live_verbs_test.cpp long_work_test.cpp playing_verbs_test.cpp
        module_verbs_test.cpp program.cpp refresh_verb_test.cpp verbs_test.cpp
    USES hexlens_cli hexlens_test_games)
add_dependencies(test_cli hexlens-cli)
set_source_files_properties(program.cpp PROPERTIES
    COMPILE_DEFINITIONS HEXLENS_CLI="$<TARGET_FILE:hexlens-cli>" SKIP_PRECOMPILE_HEADERS ON)
