if(UNIX)
    set(posix_tests safety_test.cpp) # kills its own children, and limits the size of their files
endif()
hexlens_tests(play
    SOURCES
        as_vassal_test.cpp drawn_secrets_test.cpp landing_test.cpp language_test.cpp mats_test.cpp
        odd_sources_test.cpp playing_test.cpp orders_test.cpp recorded_test.cpp round_trip_test.cpp
        ${posix_tests} side_effects_test.cpp start_up_test.cpp table.cpp targets_test.cpp writers_test.cpp
    USES hexlens_session hexlens_test_games)
