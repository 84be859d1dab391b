find_package(ZLIB REQUIRED)
add_executable(hexlens-bench los.cpp main.cpp measure.cpp opening.cpp playing.cpp seeking.cpp)
target_link_libraries(hexlens-bench PRIVATE hexlens_test_games hexlens_ui hexlens_resources ZLIB::ZLIB)
target_precompile_headers(hexlens-bench REUSE_FROM hexlens_pch_test)
