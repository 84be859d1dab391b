hexlens_tests(stored
    SOURCES games_test.cpp journals_test.cpp packs_test.cpp settings_test.cpp stored_folder.cpp
    USES hexlens_test_window hexlens_resources)
