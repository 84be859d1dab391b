hexlens_tests(pack
    SOURCES
        adapters_test.cpp calculators_test.cpp client.cpp csv_test.cpp finding_test.cpp language_test.cpp
        mcp_test.cpp model_test.cpp pack_verbs_test.cpp released_answers_test.cpp rulebook_test.cpp
        sample_folder.cpp setup_test.cpp whole_game_test.cpp
    USES hexlens_test_games hexlens_mcp)
add_dependencies(test_pack hexlens-cli)
set_source_files_properties(client.cpp PROPERTIES
    COMPILE_DEFINITIONS HEXLENS_CLI="$<TARGET_FILE:hexlens-cli>" SKIP_PRECOMPILE_HEADERS ON)
# A whole game takes long under the sanitizers.
set_tests_properties(pack PROPERTIES ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1800000)
add_subdirectory(window)
