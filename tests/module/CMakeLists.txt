hexlens_tests(module SOURCES components_test.cpp layout_test.cpp module_test.cpp translation_test.cpp USES hexlens_test_games)
