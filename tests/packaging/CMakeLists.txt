hexlens_tests(packaging SOURCES installed_test.cpp)
add_dependencies(test_packaging hexlens_installable)
set_source_files_properties(installed_test.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "HEXLENS_CMAKE=\"${CMAKE_COMMAND}\";HEXLENS_BUILD=\"${PROJECT_BINARY_DIR}\"")
