hexlens_tests(queries
    SOURCES captions_test.cpp dice_test.cpp health_test.cpp lookup_test.cpp
    USES hexlens_test_games hexlens_queries)
