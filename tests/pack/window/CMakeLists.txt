hexlens_tests(pack_window
    SOURCES pack_panels_test.cpp ../sample_folder.cpp ../../ui/window.cpp
    USES hexlens_test_games hexlens_ui hexlens_resources)
