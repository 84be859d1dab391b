hexlens_tests(game
    SOURCES command_text_test.cpp commands_test.cpp damage_test.cpp entities_test.cpp filter_memory_test.cpp
        functions_test.cpp history_test.cpp outputs.cpp secrets_test.cpp
    USES hexlens_test_games hexlens_queries)
