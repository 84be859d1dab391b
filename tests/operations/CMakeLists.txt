hexlens_tests(operations
    SOURCES
        adapters_test.cpp calculators_test.cpp client.cpp finding_test.cpp mcp_test.cpp pack_verbs_test.cpp
        released_answers_test.cpp whole_game_test.cpp
        hex_field.cpp game_rules_test.cpp made_up_names_test.cpp mcp_pages_test.cpp mcp_cancel_test.cpp typed_calls_test.cpp
    USES hexlens_test_sample hexlens_mcp)
add_dependencies(test_operations hexlens-cli)
set_source_files_properties(client.cpp PROPERTIES
    COMPILE_DEFINITIONS HEXLENS_CLI="$<TARGET_FILE:hexlens-cli>" SKIP_PRECOMPILE_HEADERS ON)
# A whole game takes long under the sanitizers.
set_tests_properties(operations PROPERTIES ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1800000)
