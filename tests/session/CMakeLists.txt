hexlens_tests(session
    SOURCES mode_test.cpp origin_test.cpp refresh_test.cpp shared_game_test.cpp ../play/table.cpp
    USES hexlens_session hexlens_test_games)
add_subdirectory(window)
