pkg_check_modules(WebPDemux REQUIRED IMPORTED_TARGET libwebpdemux)
hexlens_tests(animation
    SOURCES action_test.cpp animation_test.cpp
    USES hexlens_test_games hexlens_animation PkgConfig::WebPDemux)
