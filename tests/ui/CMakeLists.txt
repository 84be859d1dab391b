add_library(hexlens_test_window STATIC window.cpp)
target_link_libraries(hexlens_test_window PUBLIC hexlens_test_support hexlens_test_games hexlens_ui)
target_precompile_headers(hexlens_test_window REUSE_FROM hexlens_pch_test)

# Several programs, so that they share the cores.
hexlens_tests(looking_window
    SOURCES appearance_test.cpp commands_test.cpp drawing_test.cpp language_test.cpp looking_test.cpp
    USES hexlens_test_window hexlens_resources)
hexlens_tests(opening_window
    SOURCES guides_test.cpp opening_test.cpp record_test.cpp replay_test.cpp start_page_test.cpp
    USES hexlens_test_window hexlens_resources)
hexlens_tests(editing_window
    SOURCES editing_test.cpp panels_test.cpp panes_test.cpp refresh_test.cpp saving_test.cpp
    USES hexlens_test_window hexlens_resources)
hexlens_tests(playing_window
    SOURCES any_module_test.cpp playing_test.cpp random_evening_test.cpp reply_test.cpp
    USES hexlens_test_window hexlens_resources)
hexlens_tests(table_window
    SOURCES keys_test.cpp live_test.cpp module_windows_test.cpp stack_viewer_test.cpp table_secrets_test.cpp workspaces_test.cpp
    USES hexlens_test_window hexlens_resources)
hexlens_tests(design_window
    SOURCES design_guide_test.cpp design_test.cpp designer.cpp
    USES hexlens_test_window hexlens_resources)

# At 150% a pixel of a widget is no whole number of the screen's.
add_test(NAME scaled_window COMMAND test_looking_window DrawingTest)
set_tests_properties(scaled_window PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)
