hexlens_tests(pack_window
    SOURCES pack_panels_test.cpp ../../ui/window.cpp
    USES hexlens_test_sample hexlens_ui hexlens_resources)
