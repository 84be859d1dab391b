hexlens_tests(ui
    SOURCES any_module_test.cpp appearance_test.cpp commands_test.cpp drawing_test.cpp editing_test.cpp language_test.cpp
        looking_test.cpp opening_test.cpp panels_test.cpp panes_test.cpp playing_test.cpp
        random_evening_test.cpp replay_test.cpp reply_test.cpp saving_test.cpp window.cpp
    USES hexlens_test_games hexlens_ui hexlens_resources)
