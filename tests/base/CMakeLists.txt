hexlens_tests(base SOURCES java_test.cpp json_fields_test.cpp language_test.cpp messages_test.cpp work_ahead_test.cpp
    USES hexlens_base)
add_subdirectory(failing)
