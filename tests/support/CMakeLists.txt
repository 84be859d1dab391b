hexlens_layer(test_support QT test
    SOURCES test.cpp
    USES hexlens_base Qt6::Test Qt6::Widgets rapidcheck)
target_compile_definitions(hexlens_test_support PRIVATE
    HEXLENS_CORPUS="${HEXLENS_CORPUS}" HEXLENS_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
