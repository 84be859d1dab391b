hexlens_tests(live
    SOURCES club.cpp recordings_test.cpp relay_test.cpp sockets_test.cpp table_test.cpp three_players_test.cpp
        wire_test.cpp ../play/table.cpp
    USES hexlens_net hexlens_test_games)
