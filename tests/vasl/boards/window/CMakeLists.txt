hexlens_tests(board_window
    SOURCES board_dialog_test.cpp sight_tool_test.cpp ../../../ui/window.cpp
    USES hexlens_test_games hexlens_ui hexlens_resources)
