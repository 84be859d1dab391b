if(UNIX)
    set(posix_tests odd_files_test.cpp overwriting_test.cpp) # pipes, and limits on the size of files
endif()
hexlens_tests(safety
    SOURCES ../operations/client.cpp carrying_test.cpp chance_test.cpp ${posix_tests} probing_test.cpp
        stand_ins_test.cpp
    USES hexlens_test_sample)
add_dependencies(test_safety hexlens-cli)
set_source_files_properties(../operations/client.cpp PROPERTIES
    COMPILE_DEFINITIONS HEXLENS_CLI="$<TARGET_FILE:hexlens-cli>" SKIP_PRECOMPILE_HEADERS ON)
