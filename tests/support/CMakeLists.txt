hexlens_layer(test_support QT test
    SOURCES test.cpp
    USES hexlens_base Qt6::Test Qt6::Widgets rapidcheck)
target_compile_definitions(hexlens_test_support PRIVATE
    HEXLENS_CORPUS="${HEXLENS_CORPUS}" HEXLENS_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

hexlens_layer(test_games QT test SOURCES boards.cpp games.cpp USES hexlens_test_support hexlens_render)
target_compile_definitions(hexlens_test_games PRIVATE HEXLENS_SAMPLE="${PROJECT_BINARY_DIR}/sample")
add_dependencies(hexlens_test_games hexlens_resources)
