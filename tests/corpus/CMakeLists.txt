hexlens_tests(corpus
    SOURCES answers_test.cpp play_answers_test.cpp views_test.cpp
    USES hexlens_test_games hexlens_queries hexlens_session)
