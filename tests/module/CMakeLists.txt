hexlens_tests(module SOURCES layout_test.cpp module_test.cpp translation_test.cpp USES hexlens_test_games)
