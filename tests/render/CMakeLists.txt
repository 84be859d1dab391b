find_package(Qt6 REQUIRED COMPONENTS Network)
# Its one definition would defeat the shared precompiled header.
set_property(TARGET Qt6::Network PROPERTY INTERFACE_COMPILE_DEFINITIONS "")
hexlens_tests(render
    SOURCES bands_test.cpp images_test.cpp marks_test.cpp nesting_test.cpp odd_modules_test.cpp odd_pictures_test.cpp
        scene_test.cpp sealing_test.cpp switches_test.cpp
    USES hexlens_test_games Qt6::Network)
