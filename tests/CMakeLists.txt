find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(HEXLENS_CORPUS ${PROJECT_SOURCE_DIR}/../shared/corpus
    CACHE PATH "Real modules and saves with VASSAL's answers; their tests are skipped without it")

# Qt Test defines folder names that differ by target, which would defeat the shared header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
hexlens_precompile(test HEADERS ${hexlens_widgets_headers} <QTest> <QTemporaryDir> <rapidcheck.h>
    USES Qt6::Test Qt6::Widgets rapidcheck)

add_subdirectory(support)
set(CMAKE_AUTOMOC ON)

# One program for each layer, since even an empty Qt Test program takes seconds to build.
# Each SOURCES file NAME_test.cpp holds one test class and ends with HEXLENS_TEST(Class, name).
function(hexlens_tests layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    set(declarations "")
    set(makers "")
    foreach(source IN LISTS arg_SOURCES)
        if(source MATCHES "([a-z_]+)_test\\.cpp$")
            string(APPEND declarations "std::unique_ptr<QObject> make_${CMAKE_MATCH_1}();\n")
            string(APPEND makers "hexlens::test::make_${CMAKE_MATCH_1}, ")
        endif()
    endforeach()
    configure_file(${PROJECT_SOURCE_DIR}/tests/support/main.cpp.in main.cpp)
    add_executable(test_${layer} ${arg_SOURCES} ${CMAKE_CURRENT_BINARY_DIR}/main.cpp)
    target_link_libraries(test_${layer} PRIVATE hexlens_test_support hexlens_translations ${arg_USES})
    target_precompile_headers(test_${layer} REUSE_FROM hexlens_pch_test)
    add_test(NAME ${layer} COMMAND test_${layer})
endfunction()

add_subdirectory(base)
add_subdirectory(grid)
add_subdirectory(expr)
add_subdirectory(play)
add_subdirectory(archive)
add_subdirectory(codec)
add_subdirectory(piece)
add_subdirectory(module)
add_subdirectory(game)
add_subdirectory(render)
add_subdirectory(report)
add_subdirectory(story)
add_subdirectory(boards)
add_subdirectory(los)
add_subdirectory(vasl)
add_subdirectory(pack)
add_subdirectory(cli)
add_subdirectory(corpus)
add_subdirectory(ui)
add_subdirectory(bench)
