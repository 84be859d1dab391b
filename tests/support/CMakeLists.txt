hexlens_layer(test_support QT test
    SOURCES test.cpp
    USES hexlens_base Qt6::Test Qt6::Widgets rapidcheck)
target_compile_definitions(hexlens_test_support PRIVATE
    HEXLENS_HAS_PDF=$<BOOL:${HEXLENS_READS_PDF}> HEXLENS_HAS_LITEHTML=$<BOOL:${HEXLENS_HAS_LITEHTML}>
    HEXLENS_CORPUS="${HEXLENS_CORPUS}" HEXLENS_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

hexlens_layer(test_games QT test SOURCES boards.cpp games.cpp trial.cpp USES hexlens_test_support hexlens_render)
target_compile_definitions(hexlens_test_games PRIVATE HEXLENS_SAMPLE="${PROJECT_BINARY_DIR}/sample")
add_dependencies(hexlens_test_games hexlens_resources)

hexlens_layer(test_sample QT test SOURCES sample_folder.cpp USES hexlens_test_games hexlens_operations)

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(hexlens_thread_edges OBJECT EXCLUDE_FROM_ALL thread_edges.cpp)
    target_link_libraries(hexlens_thread_edges PRIVATE hexlens_options Qt6::Core)
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
        target_link_libraries(hexlens_test_support INTERFACE $<TARGET_OBJECTS:hexlens_thread_edges>)
        foreach(program hexlens hexlens-cli hexlens-build-sample)
            target_sources(${program} PRIVATE $<TARGET_OBJECTS:hexlens_thread_edges>)
        endforeach()
        add_dependencies(hexlens_test_support hexlens_thread_edges)
    endif()
endif()
