hexlens_layer(fuzz_targets QT test
    SOURCES target.cpp uses.cpp targets/build_file.cpp targets/chains.cpp targets/commands.cpp targets/envelope.cpp
        targets/expression.cpp targets/layout.cpp targets/live.cpp targets/los_data.cpp targets/orders.cpp
        ../live/club.cpp ../play/table.cpp ../vasl/los/tiny_map.cpp ../vasl/terrain/own_board.cpp
    USES hexlens_test_games hexlens_live)
hexlens_tests(fuzz SOURCES replay_test.cpp USES hexlens_fuzz_targets)

# Compiled in every build, so that it is linted. Only Clang can link it.
add_library(hexlens_fuzz_driver OBJECT fuzzer.cpp)
target_link_libraries(hexlens_fuzz_driver PUBLIC hexlens_fuzz_targets)
target_precompile_headers(hexlens_fuzz_driver REUSE_FROM hexlens_pch_test)

option(HEXLENS_FUZZERS "Build hexlens-fuzz; the preset `sanitize` has the flags that it needs" OFF)
if(HEXLENS_FUZZERS)
    add_executable(hexlens-fuzz)
    target_link_libraries(hexlens-fuzz PRIVATE hexlens_fuzz_driver)
    target_link_options(hexlens-fuzz PRIVATE -fsanitize=fuzzer)
endif()
