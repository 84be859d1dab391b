hexlens_tests(stored
    SOURCES games_test.cpp journals_test.cpp packs_test.cpp settings_test.cpp stored_folder.cpp ../ui/window.cpp
    USES hexlens_test_games hexlens_ui hexlens_resources)
