hexlens_tests(piece SOURCES odd_traits_test.cpp traits_test.cpp USES hexlens_play hexlens_render hexlens_test_games)
