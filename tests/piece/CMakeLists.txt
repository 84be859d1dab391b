hexlens_tests(piece SOURCES traits_test.cpp USES hexlens_test_games)
