hexlens_tests(board_window
    SOURCES board_dialog_test.cpp everyday_tools_test.cpp sight_tool_test.cpp
    USES hexlens_test_window hexlens_resources)
