hexlens_tests(reliability
    SOURCES bounds_test.cpp capped_run.cpp damaged_save_test.cpp ../cli/program.cpp
    USES hexlens_test_games hexlens_session)
add_dependencies(test_reliability hexlens-cli)
set_source_files_properties(capped_run.cpp ../cli/program.cpp PROPERTIES
    COMPILE_DEFINITIONS HEXLENS_CLI="$<TARGET_FILE:hexlens-cli>" SKIP_PRECOMPILE_HEADERS ON)
