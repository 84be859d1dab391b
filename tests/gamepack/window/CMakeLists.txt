hexlens_tests(pack_window
    SOURCES pack_panels_test.cpp
    USES hexlens_test_sample hexlens_test_window hexlens_resources)
