hexlens_tests(gamepack
    SOURCES
        csv_test.cpp language_test.cpp model_test.cpp rulebook_test.cpp setup_test.cpp guessing_test.cpp splitting_test.cpp
    USES hexlens_test_sample hexlens_mcp)
add_subdirectory(window)
